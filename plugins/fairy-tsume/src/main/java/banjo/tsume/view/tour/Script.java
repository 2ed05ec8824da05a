package banjo.tsume.view.tour;

import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.formats.Kifu;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.view.play.Mode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/// One diagram and the steps that follow it, as rows. Row 0 is the diagram.
public sealed interface Script permits SlideScript, RecordScript {
  Text title();

  /// Who made the position, and where it appeared.
  Text credit();

  Problem problem();

  /// Whether the stipulation is part of the position, and not a mere default.
  boolean isProblem();

  /// Whether moves are taken back here, as in a retro problem.
  default boolean goesBack() {
    return problem().stipulation().retract() > 0;
  }

  /// Whether the diagram is a question, which marks would give away.
  default boolean isQuestion() {
    return false;
  }

  /// Whether the attacker is the side that mates, and not merely Black.
  default boolean namesAttacker() {
    return true;
  }

  Mode mode();

  int size();

  /// The position at a row.
  ///
  /// @throws Refusal if a rule is missing, or a move on the way cannot be carried out
  Stop stop(int row) throws Refusal;

  /// How many moves, played or taken back, lead to a row.
  int plies(int row);

  /// How many variations deep a row lies.
  default int depth(int row) {
    return 0;
  }

  /// The moves that a record has at a row, if it has more than one; the row shows one of them.
  default List<Stop> branches(int row) {
    return List.of();
  }

  /// Makes the rows from here on follow one of the [#branches].
  default void follow(int row, int branch) {}

  /// A number that changes whenever the rows do.
  default int edition() {
    return 0;
  }

  /// What is said at each row, without playing any move.
  Stream<String> captions(Locale locale);

  Solution mainLine();

  /// The position and its moves as a record, for export.
  Kifu kifu(Locale locale);

  /// The same script under other plugins.
  Script under(Rulebook rulebook);
}
