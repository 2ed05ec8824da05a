package banjo.alkkagi.match;

import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.alkkagi.Turn;
import banjo.api.scene.Point;
import java.util.ArrayList;
import java.util.List;

/// The stones before the first flick. Each stays whole in its owner's half, and clear of the rest.
public record Placement(Board board, Rules rules, List<Stone> stones) {
  private static final int RINGS = 200;
  private static final int SPOKES = 48;

  /// Copies the list.
  public Placement {
    stones = List.copyOf(stones);
  }

  /// Both sides in their rows.
  public static Placement inRows(Rules rules, int black, int white) {
    var stones = new ArrayList<Stone>();
    for (Side side : Side.values()) {
      for (Kind kind : rules.kinds(side, side == Side.BLACK ? black : white)) {
        stones.add(new Stone(side, kind, Point.ORIGIN, true));
      }
    }
    return new Placement(rules.board(), rules, stones)
        .arranged(Side.BLACK, Formation.ROW.places(black))
        .arranged(Side.WHITE, Formation.ROW.places(white));
  }

  /// The rows for another game with the same rules and numbers of stones.
  public static Placement like(Game game) {
    Game start = game.history().getFirst();
    return inRows(
        game.rules(),
        Math.clamp(start.standing(Side.BLACK).size(), 3, Rules.MOST_STONES),
        Math.clamp(start.standing(Side.WHITE).size(), 3, Rules.MOST_STONES));
  }

  /// Moves a stone to the free place nearest to the one asked for.
  public Placement moved(int index, Point wanted) {
    var moved = new ArrayList<>(stones);
    moved.set(index, stones.get(index).at(freePlace(index, wanted)));
    return new Placement(board, rules, moved);
  }

  /// Stands a side's stones in a formation.
  ///
  /// @param places one for each stone, as [Formation#places] gives them
  public Placement arranged(Side side, List<Point> places) {
    var lifted = new ArrayList<>(stones);
    lifted.replaceAll(s -> s.side() == side ? new Stone(side, s.kind(), s.place(), true) : s);
    var arranged = new Placement(board, rules, lifted);
    int placed = 0;
    for (int i = 0; i < stones.size(); i++) {
      if (stones.get(i).side() == side) {
        Point share = seenFrom(side, places.get(placed++));
        arranged = arranged.moved(i, scaled(share, board.size()));
      }
    }
    return arranged;
  }

  /// How a side's stones stand, as [#arranged] takes it.
  public List<Point> formation(Side side) {
    return stones.stream()
        .filter(stone -> stone.side() == side)
        .map(stone -> seenFrom(side, scaled(stone.place(), 1 / board.size())))
        .toList();
  }

  /// How many stones a side has.
  public int count(Side side) {
    return formation(side).size();
  }

  /// Whether a house rule makes a side lose as soon as its first stone falls.
  public boolean hangsOnFirstStone(Side side) {
    Stone first = stones.stream().filter(stone -> stone.side() == side).findFirst().orElseThrow();
    var fallen = new Stone(side, first.kind(), first.place(), true);
    List<Stone> after = stones.stream().map(stone -> stone.equals(first) ? fallen : stone).toList();
    return rules.defeat(side, new Turn(side.other(), 1, after, List.of(fallen))).isPresent();
  }

  /// The game that starts from here.
  public Game start(Side first) {
    return new Game(board, rules, stones, first);
  }

  private static Point seenFrom(Side side, Point share) {
    return side == Side.BLACK ? share : new Point(1 - share.x(), 1 - share.y());
  }

  private static Point scaled(Point point, double factor) {
    // Rounding keeps records readable: a row stands at 4, not at 3.999999999999999.
    return new Point(
        Math.rint(point.x() * factor * 1e9) / 1e9, Math.rint(point.y() * factor * 1e9) / 1e9);
  }

  /// Slides round a stone that is in the way, or else looks outwards in rings.
  private Point freePlace(int index, Point wanted) {
    Stone stone = stones.get(index);
    Point inside = confined(stone, wanted);
    int obstacle = obstacle(index, inside);
    if (obstacle < 0) {
      return inside;
    }
    Stone other = stones.get(obstacle);
    double clear = (stone.kind().radius() + other.kind().radius()) * (1 + 1e-9);
    Point beside = around(stone, other.place(), Aim.bearing(other.place(), inside), clear);
    if (obstacle(index, beside) < 0) {
      return beside;
    }
    for (int ring = 1; ring <= RINGS; ring++) {
      for (int spoke = 0; spoke < SPOKES; spoke++) {
        Point place =
            around(stone, inside, 2 * Math.PI * spoke / SPOKES, board.size() * ring / RINGS);
        if (obstacle(index, place) < 0) {
          return place;
        }
      }
    }
    return stone.place();
  }

  private Point around(Stone stone, Point centre, double angle, double distance) {
    return confined(
        stone, centre.plus(StrictMath.sin(angle) * distance, -StrictMath.cos(angle) * distance));
  }

  private Point confined(Stone stone, Point place) {
    double radius = stone.kind().radius();
    double half = board.size() / 2;
    double top = stone.side() == Side.BLACK ? half : 0;
    return new Point(
        Math.clamp(place.x(), radius, board.size() - radius),
        Math.clamp(place.y(), top + radius, top + half - radius));
  }

  /// The index of a stone that this one would overlap at a place, or -1.
  private int obstacle(int index, Point place) {
    double radius = stones.get(index).kind().radius();
    for (int i = 0; i < stones.size(); i++) {
      Stone other = stones.get(i);
      double dx = other.place().x() - place.x();
      double dy = other.place().y() - place.y();
      double touch = radius + other.kind().radius();
      if (i != index && !other.out() && dx * dx + dy * dy < touch * touch) {
        return i;
      }
    }
    return -1;
  }
}
