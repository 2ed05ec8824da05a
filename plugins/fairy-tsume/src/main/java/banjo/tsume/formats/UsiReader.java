package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.notation.Spelling;
import banjo.tsume.notation.Usi;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads SFEN positions and USI `position` commands, one record to a line. Moves may run on.
final class UsiReader {
  static final Pattern START =
      Pattern.compile(
          "(?:position\\s++)?+(?:(startpos)\\s*?|(?:sfen\\s++)?+((?:[+\\w]++(?:/| [bw] )|(?<=sfen ).)"
              + ".*?))(?:\\smoves\\b|$)",
          Pattern.CASE_INSENSITIVE);

  private static final Messages MESSAGES = new Messages(UsiReader.class);
  private static final Pattern WORD = Pattern.compile("[^\\s,]+");
  private static final Map<String, String> ENDINGS =
      Map.of(
          "resign",
          "TORYO",
          "win",
          "KACHI",
          "rep_draw",
          "SENNICHITE",
          "draw",
          "JISHOGI",
          "timeout",
          "TIME_UP",
          "break",
          "CHUDAN");

  private final Intake intake;
  private @Nullable Playback playback;

  private UsiReader(Intake intake) {
    this.intake = intake;
  }

  static void read(String text, Intake intake) throws Refusal {
    var reader = new UsiReader(intake);
    Lines.feed(text, reader::line);
    reader.finish();
  }

  private void line(int number, String typed) throws Refusal {
    String line = Spelling.fold(typed);
    if (line.isEmpty() || line.startsWith("#")) {
      return;
    }
    Matcher start = START.matcher(line);
    int from = line.regionMatches(true, 0, "moves", 0, 5) ? 5 : 0;
    if (start.lookingAt() && !isMove(line)) {
      finish();
      Diagram diagram =
          start.group(1) == null ? Sfen.read(start.group(2)) : Handicap.EVEN.diagram();
      playback = Intent.begin(intake, diagram, Headers.NONE);
      from = start.end();
    }
    if (playback == null) {
      throw new Refusal(MESSAGES.get("sfen.fields"));
    }
    for (Matcher word = WORD.matcher(line).region(from, line.length()); word.find(); ) {
      String ending = ENDINGS.get(word.group().toLowerCase(Locale.ROOT));
      if (ending == null) {
        Move move = Usi.move(word.group());
        playback.play(number, word.group(), (_, _) -> move);
      } else {
        playback.end(Ending.ofCode(ending, playback.turn()));
      }
    }
  }

  private static boolean isMove(String line) {
    return line.matches("(?s)\\d[a-i]\\d[a-i]\\+?(?:\\s.*)?");
  }

  private void finish() throws Refusal {
    if (playback != null) {
      intake.add(playback.finish(Headers.NONE));
    }
  }
}
