package banjo.tsume.view.board;

import banjo.api.fairy.Side;
import banjo.api.scene.Area;
import banjo.api.scene.Ink;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.scene.Shape.Tint.Fill;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// One frame of a diagram. Add marks to it, then take its [#scene].
public final class BoardPicture {
  private static final double PIECE = 0.98;

  private final Diagram diagram;
  private final PieceShapes pieces;
  private final Squares squares;
  private final List<Stand> stands;
  private final List<Shape> under = new ArrayList<>();
  private final List<Shape> over = new ArrayList<>();
  private final Set<Square> lifted = new HashSet<>();
  private final Set<Square> dimmed = new HashSet<>();
  private @Nullable Spot liftedFromHand;

  /// A picture that shows every piece.
  public BoardPicture(Diagram diagram, Rulebook rulebook, Look look) {
    this(
        diagram,
        rulebook,
        look,
        look.form() == Look.Form.CLOSE_UP
            ? Window.around(diagram.board(), Window.occupied(diagram).toList())
            : Window.of(diagram));
  }

  /// A picture in which an endless board is scrolled by so many files.
  public BoardPicture(Diagram diagram, Rulebook rulebook, Look look, int scrolled) {
    this(diagram, rulebook, look, Window.scrolled(diagram.board(), scrolled));
  }

  /// A picture of part of the board.
  public BoardPicture(Diagram diagram, Rulebook rulebook, Look look, Window window) {
    this.diagram = diagram;
    pieces = new PieceShapes(rulebook, look);
    squares = new Squares(diagram.board(), window, look);
    stands =
        look.form() == Look.Form.FULL
            ? List.of(
                new Stand(diagram, Side.ATTACKER, squares),
                new Stand(diagram, Side.DEFENDER, squares))
            : List.of();
  }

  /// One piece and nothing else, for a palette.
  public static Scene alone(Piece piece, Rulebook rulebook, Look look) {
    List<Shape> shapes = new PieceShapes(rulebook, look).of(piece, Point.ORIGIN, 1);
    return new Scene(new Area(-0.55, -0.55, 1.1, 1.1), List.of(), shapes);
  }

  public Diagram diagram() {
    return diagram;
  }

  public PieceShapes pieces() {
    return pieces;
  }

  /// The squares in view, as one rectangle.
  public Area grid() {
    return squares.grid();
  }

  public boolean shows(Square square) {
    return squares.window().contains(square);
  }

  /// What lies under a point.
  public Optional<Spot> spotAt(Point point) {
    return squares
        .at(point)
        .<Spot>map(Spot.OnBoard::new)
        .or(() -> stands.stream().flatMap(stand -> stand.spotAt(point).stream()).findFirst());
  }

  /// Every square in view, and every piece on a stand.
  public List<Spot> spots() {
    var spots = new ArrayList<Spot>();
    Window window = squares.window();
    for (int file = window.file(); file <= window.lastFile(); file++) {
      for (int rank = 0; rank < window.ranks(); rank++) {
        spots.add(new Spot.OnBoard(new Square(file, window.rank() + rank)));
      }
    }
    stands.forEach(stand -> spots.addAll(stand.slots()));
    return spots;
  }

  public Optional<Square> squareAt(Point point) {
    return squares.at(point);
  }

  public Point centre(Square square) {
    return squares.centre(square);
  }

  public Point centre(Spot spot) {
    return area(spot).centre();
  }

  /// The square, or the slot on a stand.
  public Area area(Spot spot) {
    return switch (spot) {
      case Spot.OnBoard(var square) -> around(centre(square), 1);
      case Spot.InHand(var side, _) -> slot(side, spot);
      case Spot.Hidden(var piece) -> slot(piece.side(), spot);
      case Spot.OnStand(var side) -> slot(side, spot);
    };
  }

  private Area slot(Side side, Spot spot) {
    if (stands.isEmpty()) {
      return around(grid().centre(), 0);
    }
    Stand stand = side == Side.ATTACKER ? stands.getFirst() : stands.getLast();
    return around(stand.centre(spot), stand.pitch());
  }

  private static Area around(Point centre, double side) {
    return new Area(centre.x(), centre.y(), 0, 0).grown(side / 2);
  }

  /// Adds a shape between the wood and the pieces.
  public void under(Shape shape) {
    under.add(shape);
  }

  /// Adds a shape on top of all that is there.
  public void over(Shape shape) {
    over.add(shape);
  }

  public void tint(Square square, Ink ink, Fill fill) {
    tint(new Spot.OnBoard(square), ink, fill);
  }

  public void tint(Spot spot, Ink ink, Fill fill) {
    if (!(spot instanceof Spot.OnBoard(var square)) || shows(square)) {
      under(new Shape.Tint(area(spot), ink, fill));
    }
  }

  /// Gives a square a pale colour. White goes first, since blue on wood would look grey.
  public void wash(Square square, Hue hue) {
    tint(square, Hue.WHITE.ink(0.6), Fill.SOLID);
    tint(square, hue.ink(0.3), Fill.SOLID);
  }

  /// Puts a small badge on a square, displaced from its middle.
  public void badge(Square square, double dx, double dy, String text, Hue hue) {
    if (shows(square)) {
      over(Badges.of(centre(square).plus(dx, dy), text, 0.28, hue.ink()));
    }
  }

  /// Marks the squares that make a diagram invalid; the first is most concerned.
  public void fault(Collection<Square> concerned) {
    blame(concerned);
    concerned.stream().findFirst().ifPresent(square -> badge(square, -0.34, 0.34, "!", Hue.RED));
  }

  /// Marks the squares that make a move illegal.
  public void blame(Collection<Square> concerned) {
    for (Square square : concerned) {
      wash(square, Hue.RED);
      tint(square, Hue.RED.ink(), Fill.FRAME);
    }
  }

  /// Leaves out a piece that is being dragged or is in flight.
  public void lift(Spot spot) {
    if (spot instanceof Spot.OnBoard(var square)) {
      lifted.add(square);
    } else {
      liftedFromHand = spot;
    }
  }

  /// Greys a piece out.
  public void dim(Square square) {
    dimmed.add(square);
  }

  /// Draws a piece anywhere, on top.
  public void piece(Piece piece, Point at, double opacity) {
    over.addAll(pieces.of(piece, at, PIECE, false, opacity));
  }

  /// Draws a person's arrow, or a circle if the two squares are one.
  public void arrow(Square from, Square to, Hue hue) {
    if (!from.equals(to)) {
      link(from, to, new Line(hue.ink(0.82), 0.13), 0);
    } else if (shows(from)) {
      over(new Shape.Ring(centre(from), 0.47, new Line(hue.ink(0.9), 0.08)));
    }
  }

  /// Draws an arrow that keeps clear of the characters at its ends, and stops at the edge of the
  /// view.
  public void link(Square from, Square to, Line line, double bend) {
    Point start = centre(from);
    Point end = centre(to);
    double length = start.distance(end);
    if (length == 0 || (!shows(from) && !shows(to))) {
      return;
    }
    double clear = Math.min(0.36, 0.2 * length);
    Point tail = start.towards(end, diagram.pieces().containsKey(from) ? clear / length : 0);
    Point head = end.towards(start, diagram.pieces().containsKey(to) ? clear / length : 0);
    over(new Shape.Arrow(inView(tail, head), inView(head, tail), line, bend));
  }

  private Point inView(Point point, Point other) {
    double x = Math.clamp(point.x(), 0, grid().width());
    double y = Math.clamp(point.y(), 0, grid().height());
    double across = x == point.x() ? 0 : (x - point.x()) / (other.x() - point.x());
    double down = y == point.y() ? 0 : (y - point.y()) / (other.y() - point.y());
    return point.towards(other, Math.max(across, down));
  }

  public Scene scene() {
    var backdrop = new ArrayList<>(squares.backdrop());
    var shapes = new ArrayList<>(under);
    var words = new Wording(diagram, pieces);
    var fixtures = new Fixtures(diagram, squares);
    shapes.addAll(fixtures.onSquares());
    new TreeMap<>(diagram.pieces())
        .forEach((square, piece) -> {
          if (shows(square) && !lifted.contains(square)) {
            shapes.addAll(pieces.of(piece, centre(square), PIECE, dimmed.contains(square), 1));
          }
        });
    Area bounds = squares.wood();
    for (Stand stand : stands) {
      backdrop.add(stand.wood());
      shapes.addAll(stand.shapes(pieces, liftedFromHand));
      bounds = union(bounds, stand.extent());
    }
    if (pieces.look().form() == Look.Form.COMPACT) {
      bounds = addHandLines(words, shapes);
    }
    shapes.addAll(fixtures.beyond());
    shapes.addAll(over);
    boolean small = pieces.look().isSmall();
    double margin = Math.max(bounds.width(), bounds.height()) * (small ? 0.02 : 0.018);
    String description = small ? "" : words.description();
    return new Scene(bounds.grown(margin), backdrop, shapes, Point.ORIGIN, description);
  }

  private Area addHandLines(Wording words, List<Shape> shapes) {
    Area wood = squares.wood();
    double size = Math.max(wood.width(), wood.height()) / 21;
    double height = 1.5 * size;
    Side near = pieces.look().flipped() ? Side.DEFENDER : Side.ATTACKER;
    double width = wood.width() - 0.46;
    var above = new Area(0, wood.y() - height, width, 1.3 * size);
    var below = new Area(0, wood.y() + wood.height() + 0.3 * size, width, 1.3 * size);
    shapes.add(new Shape.Paragraph(above, words.hand(near.opponent()), size, Hue.TEXT.ink()));
    shapes.add(new Shape.Paragraph(below, words.hand(near), size, Hue.TEXT.ink()));
    return union(wood, union(above, below));
  }

  private static Area union(Area one, Area other) {
    double left = Math.min(one.x(), other.x());
    double top = Math.min(one.y(), other.y());
    double right = Math.max(one.x() + one.width(), other.x() + other.width());
    double bottom = Math.max(one.y() + one.height(), other.y() + other.height());
    return new Area(left, top, right - left, bottom - top);
  }
}
