package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Spelling;
import banjo.tsume.notation.StipulationReader;
import banjo.tsume.notation.StipulationReader.Stated;
import banjo.tsume.notation.Stipulations;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// What a record asks, in the formats that were made for games and have only headers to say it.
final class Intent {
  /// The headers whose one purpose is to say it. Banjo writes the first.
  private static final List<String> DEDICATED = List.of("条件", "ルール");

  /// Headers in which people write freely. Any other that ends like a stipulation must be one.
  private static final List<String> FREE = List.of(Headers.TITLE, Headers.NOTES, "表題", "作品名", "備考");

  private static final Messages MESSAGES = new Messages(Intent.class);
  private static final List<String> PROBLEM_HEADERS =
      List.of(Headers.TITLE, Headers.AUTHOR, "作品番号", "発表誌", "手数");
  private static final Pattern FAIRY_GOAL = Pattern.compile("(?:協力|ばか|バカ|自玉|自殺|最善|かしこ)詰");
  private static final Pattern LENGTH = Pattern.compile("(\\d{1,6}) ?手?詰?");

  private Intent() {}

  /// The stipulation that a header states, if it states more than an ordinary tsume.
  ///
  /// @throws Refusal if it plainly states one, with a rule that is not known
  private static Optional<Stated> stated(String key, String value, Rulebook rulebook)
      throws Refusal {
    boolean dedicated = DEDICATED.contains(key);
    if (value.isBlank() || !(dedicated || StipulationReader.looksLike(Spelling.fold(value)))) {
      return Optional.empty();
    }
    boolean fairy = FAIRY_GOAL.matcher(value).find();
    try {
      Stated stated = StipulationReader.read(value, rulebook);
      boolean ruled = !stated.stipulation().rules().isEmpty();
      return Optional.of(stated).filter(_ -> dedicated || (stated.hasGoal() && (fairy || ruled)));
    } catch (Refusal unknown) {
      if ((dedicated && value.contains("詰")) || (fairy && !FREE.contains(key))) {
        throw new Refusal(MESSAGES.get("atHeader", key, unknown.text()), unknown);
      }
      return Optional.empty();
    }
  }

  /// Why a header would be wrong on a problem. On a game, ルール may well name a time control.
  ///
  /// @throws Refusal if it is wrong on any record
  static Optional<Refusal> doubt(String key, String value, Rulebook rulebook) throws Refusal {
    if (DEDICATED.contains(key) && stated(key, value, rulebook).isEmpty()) {
      try {
        StipulationReader.read(value, rulebook);
      } catch (Refusal unknown) {
        return Optional.of(unknown);
      }
    }
    return Optional.empty();
  }

  /// All that is stated, in a line of its own or in headers. A header that is not dedicated to it
  /// counts only where nothing else gives the goal.
  static Optional<Stated> stated(@Nullable Stated line, Headers headers, Rulebook rulebook)
      throws Refusal {
    Stated all = line;
    for (String key : DEDICATED) {
      all = both(all, stated(key, headers.get(key), rulebook));
    }
    boolean whole = line != null || headers.get(DEDICATED.getFirst()).contains("詰");
    for (String key : headers.all().keySet()) {
      if (all == null || !all.hasGoal()) {
        all = both(all, stated(key, headers.get(key), rulebook));
      }
    }
    if (all != null && !whole) {
      all = all.and(new Stated(Stipulation.TSUME.withPlies(length(headers)), null, false));
    }
    return Optional.ofNullable(all);
  }

  private static @Nullable Stated both(@Nullable Stated first, Optional<Stated> second) {
    return first == null ? second.orElse(null) : second.map(first::and).orElse(first);
  }

  /// A record that states nothing is a game, unless the attacker has no king or it has a problem's
  /// headers.
  static Stipulation guess(Diagram diagram, Headers headers, boolean labelledTsume) {
    boolean tsume =
        labelledTsume
            || !diagram.pieces().containsValue(new Piece("K", Owner.ATTACKER))
            || (PROBLEM_HEADERS.stream().anyMatch(headers.all()::containsKey)
                && Handicap.of(diagram).isEmpty());
    if (!tsume) {
      return Stipulation.GAME;
    }
    OptionalInt plies = length(headers);
    boolean fits = plies.isPresent() && Goal.MATE.starter(plies.getAsInt()) == diagram.turn();
    return fits ? Stipulation.TSUME.withPlies(plies) : Stipulation.TSUME;
  }

  private static OptionalInt length(Headers headers) {
    Matcher length = LENGTH.matcher(Spelling.fold(headers.get("手数")));
    return length.matches() && Integer.parseInt(length.group(1)) > 0
        ? OptionalInt.of(Integer.parseInt(length.group(1)))
        : OptionalInt.empty();
  }

  /// Begins the play of a record whose diagram says who is to move.
  static Playback begin(Intake intake, Diagram diagram, Headers headers) throws Refusal {
    Optional<Stated> stated = stated(null, headers, intake.rulebook());
    Stipulation asked = stated.map(Stated::stipulation).orElse(guess(diagram, headers, false));
    return new Playback(intake, new Problem(diagram, asked), stated.isEmpty());
  }

  /// The headers as a reader passes them on: the stipulation now belongs to the problem.
  static Headers afterReading(Headers headers, Rulebook rulebook) throws Refusal {
    Headers rest = headers;
    for (String key : DEDICATED) {
      rest = stated(key, headers.get(key), rulebook).isPresent() ? rest.with(key, "") : rest;
    }
    return rest;
  }

  /// The headers for a text that has the stipulation in a line of its own. Any that a reader would
  /// add to it go into the notes.
  static Headers beside(Headers headers) {
    Headers rest = headers;
    for (String key : DEDICATED) {
      if (!headers.get(key).isEmpty()) {
        String notes = rest.notes() + "\n" + key + "：" + headers.get(key);
        rest = rest.with(Headers.NOTES, notes.strip()).with(key, "");
      }
    }
    return rest;
  }

  /// The headers to write, with the stipulation wherever a reader would not arrive at it.
  ///
  /// @param withMoves whether the moves are written, from which a reader can tell a game
  static Headers forWriting(Kifu kifu, boolean withMoves, Rulebook rulebook) throws Refusal {
    Problem problem = kifu.problem();
    Headers headers = kifu.isGame() ? kifu.headers() : beside(kifu.headers());
    Stipulation guess = guess(problem.diagram(), headers, false);
    // A problem with a move that does not check would be taken for a game.
    boolean guessable =
        guess.equals(problem.stipulation())
            ? !withMoves || !guess.mustCheck() || kifu.faults().isEmpty()
            : withMoves && kifu.isGame() && kifu.root().next().isPresent();
    if (guessable && stated(null, headers, rulebook).isEmpty()) {
      return headers;
    }
    String words = Stipulations.text(problem, rulebook).in(Locale.JAPANESE);
    return beside(headers).with(DEDICATED.getFirst(), words);
  }
}
