package banjo.tsume.view.board;

import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.scene.Shape.Tint.Fill;
import banjo.tsume.game.Game;
import banjo.tsume.game.Influence;
import banjo.tsume.game.Mystery;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/// Makes the rules visible: loans, paralyses, hops, aims, checks, and what is known of hidden
/// pieces. Each has a shape of its own as well as a colour.
public record RuleMarks(List<Influence> influences, List<Mystery> mysteries) {
  private static final int CIRCLE_STEP = 2;
  private static final int ARC_STEPS = 24;
  private static final double BEND = 0.16;

  /// What the rules do in a position. Keep it, to draw many frames of one position.
  public static RuleMarks of(Game game) {
    return new RuleMarks(game.influences(), game.mysteries());
  }

  public static void draw(Game game, BoardPicture picture) {
    of(game).draw(picture);
  }

  /// The diagram with a ghost on the stand of each side that may own an unseen piece. One that may
  /// have been captured has a ghost on both.
  public Diagram haunting(Diagram diagram) {
    var ghosts = new ArrayList<>(diagram.unseen());
    for (Mystery mystery : mysteries) {
      if (mystery instanceof Mystery.OfPlace(var rule, var side, var kinds, _, _)
          && ghosts.stream()
              .noneMatch(ghost -> ghost.side() == side && ghost.rule().equals(rule))) {
        List<String> ids = kinds.stream().map(kind -> kind.unpromoted().id()).distinct().toList();
        ghosts.add(new Unseen(rule, side, ids.size() == 1 ? ids.getFirst() : null));
      }
    }
    return diagram.withUnseen(ghosts);
  }

  /// These marks, without those that touch any of the squares.
  public RuleMarks without(List<Square> squares) {
    return new RuleMarks(
        influences.stream()
            .filter(influence -> Collections.disjoint(squares(influence), squares))
            .toList(),
        mysteries.stream()
            .filter(mystery ->
                !(mystery instanceof Mystery.OfKind masked && squares.contains(masked.square())))
            .toList());
  }

  /// The squares that an influence joins.
  public static List<Square> squares(Influence influence) {
    return switch (influence) {
      case Influence.Loan loan -> List.of(loan.square(), loan.lender());
      case Influence.Paralysed(var square, var by, _) -> List.of(square, by);
      case Influence.Hop(var square, var hurdle, var to) -> List.of(square, hurdle, to);
      case Influence.Aim(var square, var targets) ->
          Stream.concat(Stream.of(square), targets.stream()).toList();
      case Influence.Check(var square, var royal) -> List.of(square, royal);
    };
  }

  public void draw(BoardPicture picture) {
    var loans = new LinkedHashMap<List<Square>, String>();
    for (Influence influence : influences) {
      switch (influence) {
        case Influence.Loan(var square, var lender, var kind, _) ->
            loans.merge(List.of(lender, square), picture.pieces().symbol(kind), String::concat);
        case Influence.Paralysed(var square, var by, _) -> paralysis(picture, square, by);
        case Influence.Hop(var square, var hurdle, var to) -> hop(picture, square, hurdle, to);
        case Influence.Aim(var square, var targets) -> aim(picture, square, targets);
        case Influence.Check(var square, var royal) -> check(picture, square, royal);
      }
    }
    loans.keySet().stream()
        .map(List::getLast)
        .distinct()
        .forEach(square -> picture.wash(square, Hue.BLUE));
    var badges = new ArrayList<Point>();
    loans.forEach((pair, kinds) -> loan(picture, pair.getFirst(), pair.getLast(), kinds, badges));
    new MysteryMarks(picture).draw(mysteries);
  }

  /// Shows a capture on `from` sending a piece to `to`.
  ///
  /// @param done whether it has happened, or only could
  public static void rebirth(BoardPicture picture, Square from, Square to, boolean done) {
    var dash = done ? Line.Dash.SOLID : Line.Dash.DASHED;
    picture.wash(to, Hue.PURPLE);
    picture.tint(to, Hue.PURPLE.ink(), Fill.FRAME);
    picture.link(from, to, new Line(Hue.PURPLE.ink(0.85), 0.075, dash), bend(picture, from, to));
  }

  /// The place at some part of the way along the arc of a rebirth.
  public static Point alongRebirth(BoardPicture picture, Square from, Square to, double part) {
    return along(picture.centre(from), picture.centre(to), bend(picture, from, to), part);
  }

  private static Point along(Point start, Point end, double bend, double part) {
    double bow = 4 * part * (1 - part) * bend;
    return start.towards(end, part).plus((start.y() - end.y()) * bow, (end.x() - start.x()) * bow);
  }

  /// An arc bows to the side where it stays on the board and crosses the fewest pieces.
  private static double bend(BoardPicture picture, Square from, Square to) {
    return crowding(picture, from, to, BEND) <= crowding(picture, from, to, -BEND) ? BEND : -BEND;
  }

  private static int crowding(BoardPicture picture, Square from, Square to, double bend) {
    int crowding = 0;
    for (int step = 1; step < ARC_STEPS; step++) {
      Point at = along(picture.centre(from), picture.centre(to), bend, (double) step / ARC_STEPS);
      Square square = picture.squareAt(at).orElse(null);
      if (square == null) {
        crowding += 3;
      } else if (!square.equals(from)
          && !square.equals(to)
          && picture.diagram().pieces().containsKey(square)) {
        crowding++;
      }
    }
    return crowding;
  }

  /// The badge sits at a corner of the borrower, and the link passes beside the characters, so that
  /// two pieces that lend to each other use opposite sides. Where another badge is in the way, both
  /// change sides.
  private static void loan(
      BoardPicture picture, Square lender, Square square, String kinds, List<Point> badges) {
    if (!picture.shows(square)) {
      return;
    }
    Point from = picture.centre(lender);
    Point to = picture.centre(square);
    double length = Math.max(from.distance(to), 1e-9);
    double dx = (to.x() - from.x()) / length;
    double dy = (to.y() - from.y()) / length;
    boolean adjacent = length < 1.5;
    double along = adjacent ? 0.2 : -0.22;
    Point usual = to.plus(0.44 * dy + along * dx, -0.44 * dx + along * dy);
    double side = badges.stream().anyMatch(other -> other.distance(usual) < 0.45) ? -1 : 1;
    Point badge = to.plus(0.44 * side * dy + along * dx, -0.44 * side * dx + along * dy);
    badges.add(badge);
    if (picture.shows(lender) && !lender.equals(square)) {
      double lead = adjacent ? 0.05 : 0.3;
      Point tail = from.plus(0.36 * side * dy + lead * dx, -0.36 * side * dx + lead * dy);
      Point head = badge.towards(tail, 0.27 / badge.distance(tail));
      var line = new Line(Hue.BLUE.ink(), 0.065);
      picture.over(new Shape.Arrow(tail, head, line, side * (adjacent ? -0.22 : -0.06)));
      picture.over(new Shape.Particle(tail, 0.08, Hue.BLUE.ink()));
    }
    picture.over(Badges.of(badge, kinds, kinds.length() > 2 ? 0.28 : 0.38, Hue.BLUE.ink()));
  }

  private static void paralysis(BoardPicture picture, Square square, Square by) {
    picture.dim(square);
    picture.wash(square, Hue.PURPLE);
    double distance = Math.max(1, picture.centre(by).distance(picture.centre(square)));
    picture.link(by, square, new Line(Hue.PURPLE.ink(0.9), 0.065), 0.24 / distance);
    picture.badge(square, -0.35, -0.33, "×", Hue.PURPLE);
  }

  private static void hop(BoardPicture picture, Square square, Square hurdle, Square to) {
    picture.tint(hurdle, Hue.ORANGE.ink(0.35), Fill.SOLID);
    picture.tint(hurdle, Hue.ORANGE.ink(), Fill.FRAME);
    double distance = Math.max(1, picture.centre(square).distance(picture.centre(to)));
    picture.link(square, to, new Line(Hue.ORANGE.ink(), 0.07), -0.62 / distance);
  }

  private static void aim(BoardPicture picture, Square square, List<Square> targets) {
    Point centre = picture.centre(square);
    var radii =
        targets.stream().mapToDouble(t -> picture.centre(t).distance(centre)).summaryStatistics();
    if (!targets.isEmpty() && radii.getMax() - radii.getMin() < 1e-6) {
      circle(picture, centre, radii.getMax());
    }
    for (Square target : targets) {
      picture.tint(target, Hue.ORANGE.ink(0.35), Fill.SOLID);
      picture.link(square, target, new Line(Hue.ORANGE.ink(), 0.07), 0);
    }
  }

  /// Draws the parts of a circle that lie on the board.
  private static void circle(BoardPicture picture, Point centre, double radius) {
    var line = new Line(Hue.ORANGE.ink(), 0.06, Line.Dash.DASHED);
    var run = new ArrayList<Point>();
    for (int degrees = 0; degrees <= 360; degrees += CIRCLE_STEP) {
      double angle = Math.toRadians(degrees);
      Point point = centre.plus(radius * Math.sin(angle), -radius * Math.cos(angle));
      boolean inside = picture.grid().contains(point);
      if (inside) {
        run.add(point);
      }
      if (!inside || degrees == 360) {
        if (run.size() > 1) {
          picture.under(new Shape.Path(run, line));
        }
        run.clear();
      }
    }
  }

  private static void check(BoardPicture picture, Square square, Square royal) {
    picture.tint(royal, Hue.RED.ink(0.5), Fill.SOLID);
    picture.link(square, royal, new Line(Hue.RED.ink(0.85), 0.06), 0);
  }
}
