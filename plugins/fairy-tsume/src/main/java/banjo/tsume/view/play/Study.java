package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.api.variant.Stage;
import banjo.tsume.game.Game;
import banjo.tsume.game.MateReport;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.RuleMarks;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What the engine says of one position, asked once and kept for every frame.
final class Study {
  private final Game game;
  private final Diagram diagram;
  private final RuleMarks marks;
  private final List<Reason> faults;

  private final boolean mate;
  private final Map<Side, Game> turned = new EnumMap<>(Side.class);
  private final Map<Side, Comparison> comparisons = new EnumMap<>(Side.class);
  private final Map<List<?>, Set<Square>> reaches = new HashMap<>();
  private @Nullable MateReport report;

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

  /// What a side reaches, or the selected piece, or else the one under the pointer.
  Set<Square> reach(Switches.Reach whose, Optional<Selection> selection, Optional<Square> hovered) {
    Game mover = selection.map(Selection::game).orElse(game);
    return switch (whose) {
      case NONE -> Set.of();
      case PIECE ->
          selection
              .flatMap(Selection::square)
              .or(() -> hovered)
              .filter(diagram.pieces()::containsKey)
              .map(piece -> reach(piece, mover))
              .orElse(Set.of());
      case ATTACKER -> reach(Side.ATTACKER);
      case DEFENDER -> reach(Side.DEFENDER);
    };
  }

  private Set<Square> reach(Side side) {
    return reaches.computeIfAbsent(List.of(side), _ -> game.reach(side));
  }

  private Set<Square> reach(Square piece, Game mover) {
    return reaches.computeIfAbsent(List.of(piece, mover.turn()), _ -> mover.reach(piece));
  }

  /// The position with a side to move.
  Game turnedTo(Side side) {
    return turned.computeIfAbsent(side, _ -> side == game.turn() ? game : game.withTurn(side));
  }

  Comparison comparison(Side side) {
    return comparisons.computeIfAbsent(side, _ -> Comparison.of(turnedTo(side)));
  }

  MateReport report() {
    if (report == null) {
      report = game.mateReport();
    }
    return report;
  }
}
