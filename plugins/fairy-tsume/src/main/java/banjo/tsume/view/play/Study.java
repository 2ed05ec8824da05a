package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.tsume.game.Game;
import banjo.tsume.game.MateReport;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Diagram;
import banjo.tsume.view.board.RuleMarks;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What the engine says of one position, asked once and kept for every frame.
final class Study {
  private final Game game;
  private final Diagram diagram;
  private final RuleMarks marks;
  private final List<Reason> faults;
  private final boolean check;
  private final boolean mate;
  private final Map<Side, Comparison> comparisons = new EnumMap<>(Side.class);
  private @Nullable MateReport report;

  Study(Game game) {
    this.game = game;
    diagram = game.diagram();
    marks = RuleMarks.of(game);
    faults = game.faults();
    check = game.inCheck();
    mate = check && game.isMate();
  }

  Game game() {
    return game;
  }

  Diagram diagram() {
    return diagram;
  }

  RuleMarks marks() {
    return marks;
  }

  List<Reason> faults() {
    return faults;
  }

  boolean isMate() {
    return mate;
  }

  Comparison comparison(Side side) {
    return comparisons.computeIfAbsent(
        side, _ -> Comparison.of(side == game.turn() ? game : game.withTurn(side)));
  }

  MateReport report() {
    if (report == null) {
      report = game.mateReport();
    }
    return report;
  }

  boolean inCheck() {
    return check;
  }
}
