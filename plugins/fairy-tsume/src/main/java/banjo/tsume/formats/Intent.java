package banjo.tsume.formats;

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

/// What a record asks, in the formats that were made for games and have only headers to say it.
final class Intent {
  /// The header that Banjo writes a stipulation in.
  static final String HEADER = "条件";

  private static final List<String> PLACES = List.of(HEADER, "ルール", "分類", "手数", Headers.TITLE);
  private static final List<String> PROBLEM_HEADERS =
      List.of(Headers.TITLE, Headers.AUTHOR, "作品番号", "発表誌", "手数");
  private static final Pattern FAIRY_GOAL = Pattern.compile("(?:協力|ばか|バカ|自玉|自殺|最善|かしこ)詰");
  private static final Pattern LENGTH = Pattern.compile("(\\d{1,6}) ?手?詰?");

  private Intent() {}

  /// The stipulation that a header states, if it states more than an ordinary tsume.
  ///
  /// @throws Refusal if it plainly states one, with a rule that is not known
  static Optional<Stated> stated(String key, String value, Rulebook rulebook) throws Refusal {
    if (!PLACES.contains(key) || value.isBlank()) {
      return Optional.empty();
    }
    boolean dedicated = PLACES.indexOf(key) < 2;
    boolean fairy = FAIRY_GOAL.matcher(value).find();
    try {
      Stated stated = StipulationReader.read(value, rulebook);
      boolean ruled = !stated.stipulation().rules().isEmpty();
      boolean counts = value.contains("詰") ? dedicated || fairy || ruled : dedicated && ruled;
      return counts ? Optional.of(stated) : Optional.empty();
    } catch (Refusal unknown) {
      if ((dedicated && value.contains("詰")) || (fairy && !key.equals(Headers.TITLE))) {
        throw unknown;
      }
      return Optional.empty();
    }
  }

  static Optional<Stated> stated(Headers headers, Rulebook rulebook) throws Refusal {
    for (String key : PLACES) {
      Optional<Stated> stated = stated(key, headers.get(key), rulebook);
      if (stated.isPresent()) {
        Stipulation asked = stated.get().stipulation();
        boolean whole = key.equals(HEADER) || asked.plies().isPresent();
        return whole
            ? stated
            : Optional.of(new Stated(asked.withPlies(length(headers)), stated.get().first()));
      }
    }
    return Optional.empty();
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
    Optional<Stated> stated = stated(headers, intake.rulebook());
    Stipulation asked = stated.map(Stated::stipulation).orElse(guess(diagram, headers, false));
    return new Playback(intake, new Problem(diagram, asked), stated.isEmpty());
  }

  /// The headers as a reader passes them on: the stipulation now belongs to the problem.
  static Headers afterReading(Headers headers, Rulebook rulebook) throws Refusal {
    return stated(HEADER, headers.get(HEADER), rulebook).isPresent()
        ? headers.with(HEADER, "")
        : headers;
  }

  /// The headers to write, with the stipulation wherever a reader would not arrive at it.
  static Headers forWriting(Kifu kifu, Rulebook rulebook) throws Refusal {
    Problem problem = kifu.problem();
    Headers headers = kifu.headers();
    Optional<Stated> stated = stated(headers, rulebook);
    Stipulation read =
        stated.map(Stated::stipulation).orElse(guess(problem.diagram(), headers, false));
    boolean game = problem.stipulation().equals(Stipulation.GAME) && kifu.root().next().isPresent();
    if (read.equals(problem.stipulation()) || (game && stated.isEmpty())) {
      return headers;
    }
    String notes = (headers.notes() + "\n" + headers.get(HEADER)).strip();
    return headers
        .with(Headers.NOTES, notes)
        .with(HEADER, Stipulations.text(problem, rulebook).in(Locale.JAPANESE));
  }
}
