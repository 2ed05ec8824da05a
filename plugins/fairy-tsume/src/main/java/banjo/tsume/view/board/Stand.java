package banjo.tsume.view.board;

import banjo.api.fairy.Side;
import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.text.Messages;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/// One side's piece stand: a column beside the board, filled from that side's end.
final class Stand {
  private static final Messages MESSAGES = new Messages(Stand.class);
  private static final int USUAL_SLOTS = 7;

  private final Side side;
  private final boolean toMove;
  private final boolean near;
  private final SequencedMap<Spot, Integer> counts = new LinkedHashMap<>();
  private final List<Spot> slots;
  private final double unit;
  private final Area area;

  Stand(Diagram diagram, Side side, Squares squares) {
    this.side = side;
    toMove = diagram.turn() == side;
    near = (side == Side.ATTACKER) != squares.look().flipped();
    diagram.hand(side).counts().forEach((held, n) -> counts.put(new Spot.InHand(side, held), n));
    diagram.unseen().stream()
        .filter(piece -> piece.side() == side)
        .forEach(piece -> counts.merge(new Spot.Hidden(piece), 1, Integer::sum));
    slots = List.copyOf(counts.keySet());
    Area wood = squares.wood();
    unit = Math.clamp(Math.max(wood.height() / 9.92, wood.width() / 20), 0.6, 6);
    double width = 1.24 * unit;
    double height = (USUAL_SLOTS + 0.3) * unit;
    double overhang = Math.max(0, height + 1.1 * unit - wood.height()) / 2;
    double gap = 0.22 * unit;
    area =
        near
            ? new Area(
                wood.x() + wood.width() + gap,
                wood.y() + wood.height() + overhang - height,
                width,
                height)
            : new Area(wood.x() - gap - width, wood.y() - overhang, width, height);
  }

  /// The stand with its label.
  Area extent() {
    double label = 1.1 * unit;
    return new Area(area.x(), area.y() - (near ? label : 0), area.width(), area.height() + label);
  }

  List<Spot> slots() {
    return slots;
  }

  Shape wood() {
    return new Shape.Wood(area, true, 0, 0);
  }

  Optional<Spot> spotAt(Point point) {
    if (!area.contains(point)) {
      return Optional.empty();
    }
    return slots.stream()
        .filter(slot -> Math.abs(centre(slot).y() - point.y()) <= pitch() / 2)
        .findFirst()
        .or(() -> Optional.of(new Spot.OnStand(side)));
  }

  /// The middle of a piece's slot, or of the stand if the piece is not on it.
  Point centre(Spot spot) {
    int index = slots.indexOf(spot);
    if (index < 0) {
      return area.centre();
    }
    double along = 0.15 * unit + (index + 0.5) * pitch();
    return new Point(area.centre().x(), area.y() + (near ? along : area.height() - along));
  }

  /// The side of a slot.
  double pitch() {
    return unit * Math.min(1, (double) USUAL_SLOTS / Math.max(1, slots.size()));
  }

  List<Shape> shapes(PieceShapes pieces, @Nullable Spot lifted) {
    var shapes = new ArrayList<>(label(pieces.look()));
    double size = 0.96 * pitch();
    counts.forEach((slot, all) -> {
      int count = slot.equals(lifted) ? all - 1 : all;
      Point centre = centre(slot);
      boolean ghost = slot instanceof Spot.Hidden;
      shapes.addAll(pieces.of(piece(slot), centre, size, false, ghost || count == 0 ? 0.55 : 1));
      if (ghost) {
        Point corner = centre.plus(-0.36 * size, -0.3 * size);
        shapes.add(Badges.of(corner, "?", 0.3 * size, MysteryMarks.hue(side).ink()));
      }
      if (count > 1) {
        Point corner = centre.plus(0.37 * size, 0.29 * size);
        shapes.add(Badges.of(corner, Integer.toString(count), 0.28 * size, Hue.BLACK.ink()));
      }
    });
    return shapes;
  }

  private Piece piece(Spot slot) {
    Owner owner = Owner.of(side);
    return switch (slot) {
      case Spot.InHand(_, var held) ->
          new Piece(held.kind(), held.neutral() ? Owner.NEUTRAL : owner);
      case Spot.Hidden(var unseen) ->
          new Piece(Objects.requireNonNullElse(unseen.kind(), ""), owner);
      default -> throw new IllegalArgumentException(slot.toString());
    };
  }

  private List<Shape> label(Look look) {
    double x = area.centre().x();
    double edge = near ? area.y() : area.y() + area.height() + 0.05 * unit;
    double away = near ? -unit : unit;
    String name = MESSAGES.get((look.players() ? "player." : "side.") + side).in(look.locale());
    var at = new Point(x, edge + 0.3 * away);
    Shape title =
        new Shape.Label(
            at, name, 0.27 * unit, Hue.TEXT.ink(), Shape.Label.Align.CENTRE, true, null);
    String turn = MESSAGES.get("toMove").in(look.locale());
    return toMove
        ? List.of(title, Badges.of(at.plus(0, 0.44 * away), turn, 0.23 * unit, Hue.ACCENT.ink()))
        : List.of(title);
  }
}
