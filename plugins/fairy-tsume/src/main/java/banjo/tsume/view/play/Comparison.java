package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.tsume.game.Game;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Spot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// How the moves of the side to move differ from those of ordinary shogi.
///
/// @param faults why ordinary shogi forbids the position, if it does
public record Comparison(Side side, List<Move> added, List<Move> removed, List<Reason> faults) {
  public static Comparison of(Game game) {
    Game ordinary = game.ordinary();
    List<Move> with = game.moves();
    List<Move> without = ordinary.moves();
    return new Comparison(
        game.turn(), except(with, without), except(without, with), ordinary.faults());
  }

  /// The comparison for the piece on a square, or else for the side to move.
  public static Comparison at(Game game, Optional<Square> piece) {
    var study = new Study(game);
    return of(
        game, piece.flatMap(square -> Selection.of(new Spot.OnBoard(square), study, Mode.FREE)));
  }

  static Comparison of(Game game, Optional<Selection> selection) {
    Comparison all = of(selection.map(Selection::game).orElse(game));
    return selection
        .map(held -> all.only(move -> Selection.startsAt(move, held.spot())))
        .orElse(all);
  }

  private static List<Move> except(List<Move> moves, List<Move> others) {
    Set<Move> known = Set.copyOf(others);
    return moves.stream().filter(move -> !known.contains(move)).toList();
  }

  private Comparison only(Predicate<Move> wanted) {
    return new Comparison(
        side,
        added.stream().filter(wanted).toList(),
        removed.stream().filter(wanted).toList(),
        faults);
  }

  /// Lines say whose move each mark is, where more than one piece is concerned.
  public void draw(BoardPicture picture) {
    faults.forEach(fault -> picture.fault(fault.squares()));
    List<Move> gained = added.stream().map(Comparison::bare).distinct().toList();
    List<Move> lost = except(removed.stream().map(Comparison::bare).distinct().toList(), gained);
    List<Move.Step> steps =
        Stream.concat(lost.stream(), gained.stream())
            .flatMap(move -> move instanceof Move.Step step ? Stream.of(step) : Stream.empty())
            .toList();
    if (steps.stream().map(Move.Step::from).distinct().count() > 1) {
      for (Move.Step step : steps) {
        boolean gain = gained.contains(step);
        var line =
            new Line(
                (gain ? Hue.GREEN : Hue.RED).ink(0.7),
                0.04,
                gain ? Line.Dash.SOLID : Line.Dash.DASHED);
        picture.link(step.from(), step.to(), line, 0);
      }
    }
    mark(picture, targets(lost), targets(gained), Hue.RED, "×", 0.3);
    mark(picture, targets(gained), targets(lost), Hue.GREEN, "+", -0.3);
    new MoveMarks(picture).rebirths(added, false);
  }

  private static List<Square> targets(List<Move> moves) {
    return moves.stream().map(Selection::target).filter(Objects::nonNull).distinct().toList();
  }

  private static Move bare(Move move) {
    return move instanceof Move.Step step ? new Move.Step(step.from(), step.to(), false) : move;
  }

  /// A sign stands in the middle of a square that it has to itself, and otherwise in a corner.
  private static void mark(
      BoardPicture picture,
      List<Square> squares,
      List<Square> others,
      Hue hue,
      String sign,
      double corner) {
    for (Square square : squares) {
      boolean shared = others.contains(square) || picture.diagram().pieces().containsKey(square);
      picture.wash(square, hue);
      picture.badge(square, shared ? corner : 0, shared ? 0.3 : 0, sign, hue);
    }
  }
}
