package banjo.tsume.formats;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.model.Held;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Choice;
import banjo.tsume.notation.Jotting;
import banjo.tsume.notation.Jotting.Manner;
import banjo.tsume.notation.Spelling;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads the Computer Shogi Association's records, versions 1 to 3.
final class CsaReader {
  /// The names in KIF of CSA's headers.
  static final Map<String, String> HEADERS =
      Map.of(
          "N+",
          "先手",
          "N-",
          "後手",
          "$EVENT:",
          "棋戦",
          "$SITE:",
          "場所",
          "$START_TIME:",
          "開始日時",
          "$END_TIME:",
          "終了日時",
          "$TIME_LIMIT:",
          "持ち時間",
          "$OPENING:",
          "戦型",
          "$NOTE:",
          "備考");

  private static final Pattern HEADER =
      Pattern.compile("([Nn][-+]|\\$[^:]++:)(.*)|'([^\\s*：]{1,40})：(.*)", Pattern.DOTALL);
  private static final Pattern MOVE = Pattern.compile("([-+])(00|[1-9]{2})([1-9]{2})([A-Z]{2})");
  private static final Pattern TIME = Pattern.compile("T(\\d{1,9}(?:\\.\\d{1,9})?)");
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([n\\\\])");

  private final Intake intake;
  private HeaderList headers = new HeaderList();
  private CsaSetup setup = new CsaSetup();
  private final StringBuilder opening = new StringBuilder();
  private @Nullable Playback playback;
  private boolean ended;

  private CsaReader(Intake intake) {
    this.intake = intake;
  }

  static void read(String text, Intake intake) throws Refusal {
    var reader = new CsaReader(intake);
    Lines.feed(text, reader::line);
    reader.finish();
  }

  static Side side(char sign) {
    return sign == '+' ? Side.ATTACKER : Side.DEFENDER;
  }

  private void line(int number, String typed) throws Refusal {
    String line = Spelling.bare(typed);
    Matcher header = HEADER.matcher(line);
    if (header.matches() && (header.group(1) != null || !setup.isBegun())) {
      header(header);
      return;
    }
    int quote = line.indexOf('\'');
    String statements = Spelling.fold(quote < 0 ? line : line.substring(0, quote));
    for (int at = 0, end; at < statements.length(); at = end + 1) {
      end = statements.indexOf(',', at) < 0 ? statements.length() : statements.indexOf(',', at);
      String statement = SPACE.matcher(statements.substring(at, end)).replaceAll("");
      if (!statement.isEmpty()) {
        statement(number, statement.toUpperCase(Locale.ROOT));
      }
    }
    // Only a comment that starts with a star is meant to be shown.
    if (line.startsWith("'*", quote)) {
      String comment = line.substring(quote + 2);
      if (playback == null) {
        opening.append('\n').append(comment);
      } else {
        playback.comment(comment);
      }
    }
  }

  private void header(Matcher header) throws Refusal {
    if (header.group(1) == null) {
      headers.add(header.group(3), header.group(4));
      return;
    }
    String key = header.group(1).toUpperCase(Locale.ROOT);
    String value = header.group(2);
    if (key.equals("$NOTE:")) {
      value = ESCAPE.matcher(value).replaceAll(m -> m.group(1).equals("n") ? "\n" : "\\\\");
    }
    headers.add(HEADERS.getOrDefault(key, key.substring(1, key.length() - 1)), value);
  }

  private void statement(int number, String statement) throws Refusal {
    Matcher move = MOVE.matcher(statement);
    Matcher time = TIME.matcher(statement);
    if (move.matches() && !ended) {
      begun(side(statement.charAt(0))).play(number, statement, choice(move));
    } else if (time.matches() && playback != null) {
      if (!ended) {
        playback.time(
            Duration.ofMillis(new BigDecimal(time.group(1)).movePointRight(3).longValue()));
      }
    } else if (statement.startsWith("%") && statement.length() > 1) {
      Playback play = begun(Side.ATTACKER);
      play.end(Ending.ofCode(statement.substring(1), play.turn()));
      ended = true;
    } else if (statement.matches("[-+]") && playback == null) {
      begun(side(statement.charAt(0)));
    } else if (statement.startsWith("P") && statement.length() > 1 && playback == null) {
      setup.read(statement.substring(1));
    } else if (statement.matches("/|V[1-3](\\.\\d+)?")) {
      finish();
    } else {
      throw Lines.notUnderstood();
    }
  }

  /// CSA names the piece as it is after the move.
  private static Choice choice(Matcher move) throws Refusal {
    Side side = side(move.group(1).charAt(0));
    Square from = move.group(2).equals("00") ? null : square(move.group(2));
    Square to = square(move.group(3));
    Kind after = PieceCodes.kind(move.group(4));
    return (game, previous) -> {
      Piece piece = from == null ? null : game.at(from).orElse(null);
      boolean promotes = piece != null && after.isPromoted() && !piece.kind().equals(after.id());
      Manner manner = from == null ? Manner.DROPS : promotes ? Manner.PROMOTES : Manner.MOVES;
      var held = new Held((promotes ? after.unpromoted() : after).id());
      return new Jotting(side, to, held, false, "", manner, from, null).in(game, previous);
    };
  }

  private static Square square(String digits) {
    return new Square(digits.charAt(0) - '0', digits.charAt(1) - '0');
  }

  private Playback begun(Side turn) throws Refusal {
    if (playback == null) {
      playback = Intent.begin(intake, setup.finish(turn), headers.headers());
      playback.comment(opening.toString());
      opening.setLength(0);
    }
    return playback;
  }

  private void finish() throws Refusal {
    if (setup.isBegun()) {
      Headers read = Intent.afterReading(headers.headers(), intake.rulebook());
      intake.add(begun(Side.ATTACKER).finish(read));
      headers = new HeaderList();
      setup = new CsaSetup();
      playback = null;
      ended = false;
    }
  }
}
