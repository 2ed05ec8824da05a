package banjo.tsume.view.board;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.scene.Shape.Tint.Fill;
import banjo.tsume.game.Mystery;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.stream.Stream;

/// Shows what is still possible for hidden pieces: a plate of kinds beside a masked piece, and
/// shading on the squares where an unseen one may stand.
public final class MysteryMarks {
  private static final double CELL = 0.47;
  private static final int COLUMNS = 5;

  private final BoardPicture picture;
  private final List<Plate> plates = new ArrayList<>();

  /// The list of a masked piece's kinds, both those that it may be and those that are struck out.
  private record Plate(Area area, int columns, List<Kind> kinds, List<Kind> possible) {}

  MysteryMarks(BoardPicture picture) {
    this.picture = picture;
  }

  /// The colour of all that concerns a side's unseen pieces.
  public static Hue hue(Side side) {
    return side == Side.ATTACKER ? Hue.BLUE : Hue.PURPLE;
  }

  void draw(List<Mystery> mysteries) {
    var unseen = new ArrayList<Mystery.OfPlace>();
    var masked = new ArrayList<Mystery.OfKind>();
    for (Mystery mystery : mysteries) {
      switch (mystery) {
        case Mystery.OfKind piece -> masked.add(piece);
        case Mystery.OfPlace piece -> unseen.add(piece);
      }
    }
    unseen.removeIf(piece -> piece.squares().isEmpty());
    boolean shared = unseen.stream().map(Mystery.OfPlace::side).distinct().count() > 1;
    unseen.stream()
        .flatMap(piece -> piece.squares().stream())
        .filter(picture::shows)
        .distinct()
        .sorted()
        .forEach(square -> shade(square, unseen, shared));
    masked.stream().filter(piece -> picture.shows(piece.square())).forEach(this::link);
    // After every link, so that none crosses another piece's plate.
    plates.forEach(this::draw);
  }

  /// Shades a square once, since layers would hide the grid. Where both sides hide pieces, each
  /// writes on its own half.
  private void shade(Square square, List<Mystery.OfPlace> unseen, boolean shared) {
    var marks = new EnumMap<Side, String>(Side.class);
    for (Mystery.OfPlace piece : unseen) {
      if (piece.squares().contains(square)) {
        marks.merge(piece.side(), mark(piece), (one, other) -> one.equals(other) ? one : "?");
      }
    }
    picture.wash(square, hue(marks.containsKey(Side.ATTACKER) ? Side.ATTACKER : Side.DEFENDER));
    marks.forEach((side, mark) -> {
      Point at = picture.centre(square).plus(0, !shared ? 0 : side == Side.ATTACKER ? 0.2 : -0.2);
      picture.under(
          new Shape.Label(
              at, mark, 0.32, hue(side).ink(0.7), Shape.Label.Align.CENTRE, true, null));
    });
  }

  private String mark(Mystery.OfPlace unseen) {
    return unseen.kinds().stream().map(Kind::unpromoted).distinct().count() == 1
        ? picture.pieces().symbol(unseen.kinds().getFirst().unpromoted()) + "?"
        : "?";
  }

  private void link(Mystery.OfKind masked) {
    List<Kind> order = picture.pieces().rulebook().kinds();
    List<Kind> kinds =
        Stream.concat(masked.kinds().stream(), masked.struck().stream().map(Mystery.Struck::kind))
            .distinct()
            .sorted(Comparator.comparingInt(order::indexOf))
            .toList();
    int columns = Math.clamp(kinds.size(), 1, COLUMNS);
    Point piece = picture.centre(masked.square());
    Area plate =
        place(piece, columns * CELL + 0.16, Math.ceilDiv(kinds.size(), columns) * CELL + 0.16);
    plates.add(new Plate(plate, columns, kinds, masked.kinds()));
    picture.wash(masked.square(), Hue.BLUE);
    picture.under(new Shape.Path(List.of(piece, plate.centre()), new Line(Hue.BLUE.ink(), 0.06)));
  }

  private void draw(Plate plate) {
    picture.under(new Shape.Tint(plate.area, Hue.WHITE.ink(0.96), Fill.SOLID));
    picture.under(new Shape.Tint(plate.area, Hue.BLUE.ink(), Fill.FRAME));
    var corner = new Point(plate.area.x() + 0.08, plate.area.y() + 0.08);
    for (int i = 0; i < plate.kinds.size(); i++) {
      int row = i / plate.columns;
      Point at = corner.plus((i % plate.columns + 0.5) * CELL, (row + 0.5) * CELL);
      entry(at, plate.kinds.get(i), plate.possible.contains(plate.kinds.get(i)));
    }
  }

  private void entry(Point at, Kind kind, boolean possible) {
    String symbol = picture.pieces().symbol(kind);
    var ink = possible ? Hue.BLACK.ink() : Hue.GREY.ink(0.6);
    double size = symbol.length() > 1 ? 0.29 : 0.38;
    picture.under(new Shape.Label(at, symbol, size, ink, Shape.Label.Align.CENTRE, possible, null));
    if (!possible) {
      var stroke = List.of(at.plus(-0.17, 0.17), at.plus(0.17, -0.17));
      picture.under(new Shape.Path(stroke, new Line(Hue.RED.ink(0.85), 0.035)));
    }
  }

  /// The place on the board, near the piece, where a plate is least in the way.
  private Area place(Point piece, double width, double height) {
    Area grid = picture.grid();
    List<Point> taken = Window.occupied(picture.diagram()).map(picture::centre).toList();
    var best = new Area(piece.x() + 0.6, piece.y(), width, height);
    double least = Double.MAX_VALUE;
    for (double dy = -5; dy <= 5; dy += 0.5) {
      for (double dx = -5; dx <= 5; dx += 0.5) {
        double x = Math.min(piece.x() + dx - width / 2, grid.width() - width);
        double y = Math.min(piece.y() + dy - height / 2, grid.height() - height);
        var plate = new Area(Math.max(0, x), Math.max(0, y), width, height);
        double cost = plate.centre().distance(piece);
        for (Point other : taken) {
          var square = new Area(other.x() - 0.5, other.y() - 0.5, 1, 1);
          cost += 100 * overlap(plate, square) + 1.5 * overlap(plate, square.grown(1));
        }
        for (Plate other : plates) {
          cost += 100 * overlap(plate, other.area.grown(0.1));
        }
        if (cost < least) {
          least = cost;
          best = plate;
        }
      }
    }
    return best;
  }

  private static double overlap(Area one, Area other) {
    double across =
        Math.min(one.x() + one.width(), other.x() + other.width()) - Math.max(one.x(), other.x());
    double down =
        Math.min(one.y() + one.height(), other.y() + other.height()) - Math.max(one.y(), other.y());
    return Math.max(0, across) * Math.max(0, down);
  }
}
