package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.scene.Shape.Tint.Fill;
import banjo.api.text.Messages;
import banjo.tsume.game.Game;
import banjo.tsume.game.MateReport;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Names;
import banjo.tsume.view.board.Badges;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.board.RuleMarks;
import banjo.tsume.view.board.Spot;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/// Draws moves on a picture: those that may be played, the last one, and the answers to a check.
public record MoveMarks(BoardPicture picture) {
  private static final Messages MESSAGES = new Messages(MoveMarks.class);
  private static final Line BACKWARDS = new Line(Hue.ORANGE.ink(), 0.08, Line.Dash.DASHED);

  /// The legal moves of the piece on a square, as if its side were to move.
  public static List<Move> from(Square square, Game game) {
    return Selection.of(new Spot.OnBoard(square), new Study(game), Mode.FREE)
        .map(Selection::moves)
        .orElse(List.of());
  }

  /// Dots where the moves go, rings where they capture, and arcs to where a piece would be reborn.
  public void targets(List<Move> moves) {
    for (Square to :
        moves.stream().map(Selection::target).filter(Objects::nonNull).distinct().toList()) {
      if (!picture.shows(to)) {
        continue;
      }
      if (picture.diagram().pieces().containsKey(to)) {
        picture.tint(to, Hue.GREEN.ink(0.3), Fill.SOLID);
        picture.over(new Shape.Ring(picture.centre(to), 0.47, new Line(Hue.GREEN.ink(0.9), 0.07)));
      } else {
        picture.over(new Shape.Particle(picture.centre(to), 0.16, Hue.GREEN.ink(0.85)));
      }
    }
    rebirths(moves, false);
  }

  void rebirths(List<Move> moves, boolean done) {
    moves.stream()
        .filter(move -> Selection.reborn(move) != null)
        .map(move -> List.of(target(move), Objects.requireNonNull(Selection.reborn(move))))
        .distinct()
        .forEach(pair -> RuleMarks.rebirth(picture, pair.getFirst(), pair.getLast(), done));
  }

  private static Square target(Move move) {
    return Objects.requireNonNull(Selection.target(move));
  }

  void selected(Selection selection) {
    picture.tint(selection.spot(), Hue.ACCENT.ink(0.85), Fill.SOLID);
    targets(selection.moves());
    if (selection.moves().contains(new Move.Secret(null, null))) {
      banner("moveUnseen", Hue.BLUE);
    } else if (selection.square().filter(square -> !selection.to(square).isEmpty()).isPresent()) {
      banner("mayPass", Hue.BLUE);
    }
  }

  /// Marks the move that led to the position.
  public void last(Move move) {
    if (move instanceof Move.Step step) {
      picture.tint(step.from(), Hue.ACCENT.ink(0.3), Fill.SOLID);
    }
    Square to = Selection.target(move);
    if (to == null) {
      banner("movedUnseen", Hue.BLUE);
    } else {
      picture.tint(to, Hue.ACCENT.ink(0.55), Fill.SOLID);
    }
    if (move instanceof Move.Step step && step.from().equals(step.to())) {
      picture.badge(step.to(), 0, 0.48, say("pass"), Hue.BLUE);
    }
    rebirths(List.of(move), true);
  }

  /// Marks a move that has just been taken back.
  public void retracted(Move move) {
    Square to = Selection.target(move);
    if (to != null) {
      picture.tint(to, Hue.ORANGE.ink(0.35), Fill.SOLID);
      if (move instanceof Move.Step step) {
        Square origin = Objects.requireNonNullElse(step.reborn(), to);
        picture.link(origin, step.from(), BACKWARDS, 0);
      } else if (move instanceof Move.Drop drop) {
        undropped(drop);
      }
    }
    banner("takenBack", Hue.ORANGE);
  }

  /// Leaves a ghost on the square, and points from it to the piece in hand.
  private void undropped(Move.Drop drop) {
    if (!picture.shows(drop.to())) {
      return;
    }
    Side side = picture.diagram().turn();
    Point from = picture.centre(drop.to());
    picture.piece(Names.dropped(drop, side), from, 0.45);
    if (picture.pieces().look().form() == Look.Form.FULL) {
      Point to = picture.centre(new Spot.InHand(side, drop.piece()));
      double clear = 0.45 / from.distance(to);
      picture.over(
          new Shape.Arrow(from.towards(to, clear), to.towards(from, clear), BACKWARDS, -0.08));
    }
  }

  /// Shades the squares that pieces reach.
  public void reach(Collection<Square> squares) {
    for (Square square : squares.stream().filter(picture::shows).sorted().toList()) {
      picture.tint(square, Hue.ORANGE.ink(0.28), Fill.SOLID);
      picture.tint(square, Hue.ORANGE.ink(0.6), Fill.HATCHED);
    }
  }

  /// Shows the defences, or what stops each try, or why there is no check.
  public void mate(MateReport report) {
    switch (report) {
      case MateReport.NoCheck(var reasons) -> reasons.forEach(r -> picture.blame(r.squares()));
      case MateReport.Defended(var defences) -> {
        targets(defences);
        for (Move move : defences) {
          if (move instanceof Move.Step step) {
            picture.link(step.from(), step.to(), new Line(Hue.GREEN.ink(), 0.07), 0);
          }
        }
      }
      case MateReport.Mate(var tries) -> tries.forEach(this::stopped);
    }
  }

  private void stopped(MateReport.Stopped stopped) {
    Square to = Selection.target(stopped.move());
    if (to == null) {
      return;
    }
    Spot from = new Spot.OnBoard(stopped.move() instanceof Move.Step step ? step.from() : to);
    stopped.reason().squares().stream()
        .filter(square -> !square.equals(to) && !from.equals(new Spot.OnBoard(square)))
        .filter(picture.diagram().pieces()::containsKey)
        .findFirst()
        .ifPresent(
            by -> picture.link(by, to, new Line(Hue.RED.ink(0.8), 0.04, Line.Dash.DASHED), 0));
    picture.wash(to, Hue.RED);
    forbidden(stopped.move());
  }

  /// Shows an illegal move, and the squares behind it.
  public void refused(Move move, Reason reason) {
    picture.blame(reason.squares());
    if (move instanceof Move.Step step) {
      picture.link(step.from(), step.to(), new Line(Hue.RED.ink(), 0.08), 0);
    }
    forbidden(move);
  }

  private void forbidden(Move move) {
    Square to = Selection.target(move);
    if (to != null) {
      double corner = picture.diagram().pieces().containsKey(to) ? 0.32 : 0;
      picture.badge(to, -corner, corner, "×", Hue.RED);
    }
  }

  /// Puts a few words on the lower edge of the board.
  void banner(String key, Hue hue) {
    if (picture.pieces().look().form() == Look.Form.FULL) {
      var grid = picture.grid();
      var at = grid.centre().plus(0, grid.height() / 2 + 0.2);
      picture.over(Badges.of(at, say(key), Math.max(grid.height() / 27, 0.22), hue.ink()));
    }
  }

  private String say(String key) {
    return MESSAGES.get(key).in(picture.pieces().look().locale());
  }
}
