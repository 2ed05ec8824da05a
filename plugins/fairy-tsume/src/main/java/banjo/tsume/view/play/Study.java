package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.api.variant.Stage;
import banjo.tsume.game.Game;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Diagram;
import banjo.tsume.view.board.RuleMarks;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/// What the engine says of one position, asked once and kept for every frame.
final class Study {
  private final Game game;
  private final Diagram diagram;
  private final RuleMarks marks;
  private final List<Reason> faults;

  private final boolean mate;
  private final Map<Side, Game> turned = new EnumMap<>(Side.class);

  Study(Game game) {
    this.game = game;
    marks = RuleMarks.of(game);
    diagram = marks.haunting(game.diagram());
    faults = game.faults();
    mate = game.isMate();
  }

  /// Among hidden pieces the moves take long to list, and a game keeps them once it has.
  void thinkAhead(Stage stage) {
    if (!diagram.unseen().isEmpty()) {
      var _ = stage.background(game::moves, _ -> {});
    }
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

  /// Whether the position with a side to move is at hand.
  boolean isTurnedTo(Side side) {
    return !game.isCostly() || side == game.turn() || turned.containsKey(side);
  }

  /// The position with a side to move.
  Game turnedTo(Side side) {
    return turned.computeIfAbsent(side, _ -> side == game.turn() ? game : game.withTurn(side));
  }
}
