package banjo.tsume.classroom.compose;

import banjo.api.fairy.Side;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/// Draws small diagrams at random, around the king that is to be mated, and varies them.
final class Sketcher {
  private static final List<String> IN_HAND = List.of("R", "B", "G", "G", "S", "S", "N", "L", "P");
  private static final List<String> ON_BOARD =
      Stream.concat(IN_HAND.stream(), Stream.of("R", "B", "N", "P", "P", "+R", "+B", "+P"))
          .toList();

  private final Theme theme;
  private final RandomGenerator random;
  private final Owner victim;

  Sketcher(Theme theme, RandomGenerator random) {
    this.theme = theme;
    this.random = random;
    victim = Owner.of(theme.asked().goal().mated());
  }

  /// How many things a diagram has, apart from the rest in the defender's hand.
  static int size(Diagram diagram) {
    return diagram.pieces().size()
        + diagram.stones().size()
        + diagram.noDrop().size()
        + diagram.unseen().size()
        + diagram.attackerHand().counts().values().stream().mapToInt(n -> n).sum();
  }

  /// Whether one set of pieces is enough to put the diagram on a real board.
  static boolean fitsTheSet(Diagram diagram) {
    var used = new HashMap<String, Integer>();
    diagram
        .pieces()
        .values()
        .forEach(piece -> used.merge(piece.kind().replace("+", ""), 1, Integer::sum));
    diagram
        .attackerHand()
        .counts()
        .forEach((held, count) -> used.merge(held.kind(), count, Integer::sum));
    return Diagram.SET.entrySet().stream()
        .allMatch(all -> used.getOrDefault(all.getKey(), 0) <= all.getValue());
  }

  /// Each diagram that has one thing less, in a fixed order.
  static List<Diagram> lighter(Diagram diagram) {
    var all = new ArrayList<Diagram>();
    new TreeMap<>(diagram.pieces())
        .forEach((square, piece) -> {
          if (!piece.royal()) {
            all.add(diagram.with(square, null));
          }
        });
    Hand hand = diagram.attackerHand();
    hand.counts().keySet().forEach(held -> all.add(holding(diagram, hand.plus(held, -1))));
    for (Square square : sorted(diagram.stones())) {
      all.add(diagram.withSquares(toggled(diagram.stones(), square), diagram.noDrop()));
    }
    for (Square square : sorted(diagram.noDrop())) {
      all.add(diagram.withSquares(diagram.stones(), toggled(diagram.noDrop(), square)));
    }
    return all;
  }

  /// A new diagram, which may well be illegal.
  Diagram fresh() {
    String royal = theme.has(new Feature.Royal()) ? any(ON_BOARD) : "K";
    Diagram diagram =
        Diagram.empty(theme.board())
            .withHands(Hand.EMPTY, Hand.EMPTY, true)
            .withTurn(theme.asked().defaultTurn())
            .with(throne(), new Piece(royal, victim, true));
    if (victim == Owner.ATTACKER || (!theme.features().isEmpty() && random.nextInt(8) == 0)) {
      diagram =
          placed(
              diagram, new Piece("K", victim == Owner.ATTACKER ? Owner.DEFENDER : Owner.ATTACKER));
    }
    for (Feature feature : theme.features()) {
      diagram = showing(diagram, feature);
    }
    if (!theme.asked().rules().isEmpty() && random.nextBoolean()) {
      diagram = paired(diagram);
    }
    for (int more = 1 + random.nextInt(3); more > 0; more--) {
      diagram = heavier(diagram);
    }
    return diagram;
  }

  /// The diagram with one thing added, removed, moved or exchanged.
  Diagram varied(Diagram diagram) {
    List<Diagram> lighter = lighter(diagram);
    Square square = any(sorted(diagram.pieces().keySet()));
    return switch (random.nextInt(7)) {
      case 6 -> paired(diagram);
      case 0, 1 -> heavier(diagram);
      case 2 -> lighter.isEmpty() ? diagram : any(lighter);
      case 3 -> lighter.isEmpty() ? diagram : heavier(any(lighter));
      default -> moved(diagram, square);
    };
  }

  private Diagram moved(Diagram diagram, Square from) {
    Square to = near(diagram);
    return isFree(diagram, to)
        ? diagram.with(from, null).with(to, diagram.pieces().get(from))
        : diagram;
  }

  private Diagram showing(Diagram diagram, Feature feature) {
    return switch (feature) {
      case Feature.Condition _, Feature.Royal _, Feature.Shape _ -> diagram;
      case Feature.Special(String kind) when random.nextInt(5) == 0 -> given(diagram, kind);
      case Feature.Special(String kind) -> placed(diagram, new Piece(kind, owner()));
      case Feature.Neutral _ -> placed(diagram, new Piece(any(ON_BOARD), Owner.NEUTRAL));
      case Feature.SecondKing _ -> placed(diagram, new Piece("K", Owner.DEFENDER));
      case Feature.Hidden(String rule, boolean kindKnown) -> {
        var piece = new Unseen(rule, any(List.of(Side.values())), kindKnown ? any(IN_HAND) : null);
        yield diagram.withUnseen(
            Stream.concat(diagram.unseen().stream(), Stream.of(piece)).toList());
      }
      case Feature.Stone _ -> {
        Square at = near(diagram);
        yield isFree(diagram, at)
            ? diagram.withSquares(toggled(diagram.stones(), at), diagram.noDrop())
            : diagram;
      }
      case Feature.NoDrop _ ->
          diagram.withSquares(diagram.stones(), toggled(diagram.noDrop(), near(diagram)));
    };
  }

  private Diagram heavier(Diagram diagram) {
    if (random.nextInt(4) == 0) {
      return given(diagram, any(IN_HAND));
    }
    // Many rules are about two pieces of one kind.
    List<String> present =
        diagram.pieces().values().stream()
            .map(Piece::kind)
            .filter(ON_BOARD::contains)
            .sorted()
            .toList();
    String kind = any(present.isEmpty() || random.nextInt(3) > 0 ? ON_BOARD : present);
    return placed(diagram, new Piece(kind, owner()));
  }

  /// Most rules are about two pieces that touch: twins that face each other, or any two on a file.
  private Diagram paired(Diagram diagram) {
    Square first = near(diagram);
    boolean twins = random.nextInt(3) > 0;
    var second = new Square(first.file() + (twins ? random.nextInt(-1, 2) : 0), first.rank() + 1);
    if (!diagram.board().contains(second) || !isFree(diagram, first) || !isFree(diagram, second)) {
      return diagram;
    }
    String kind = any(ON_BOARD);
    return diagram
        .with(first, new Piece(kind, twins ? Owner.DEFENDER : owner()))
        .with(second, twins ? new Piece(kind, Owner.ATTACKER) : new Piece(any(ON_BOARD), owner()));
  }

  private Owner owner() {
    boolean hunter = random.nextInt(5) < 3;
    return hunter == (victim == Owner.DEFENDER) ? Owner.ATTACKER : Owner.DEFENDER;
  }

  private Diagram placed(Diagram diagram, Piece piece) {
    Square at = near(diagram);
    return isFree(diagram, at) ? diagram.with(at, piece) : diagram;
  }

  private static Diagram given(Diagram diagram, String kind) {
    return holding(diagram, diagram.attackerHand().plus(new Held(kind), 1));
  }

  private static Diagram holding(Diagram diagram, Hand hand) {
    return diagram.withHands(hand, diagram.defenderHand(), diagram.rest());
  }

  private static boolean isFree(Diagram diagram, Square square) {
    return !diagram.pieces().containsKey(square) && !diagram.stones().contains(square);
  }

  /// A square for the king: near its own back rank, and near the edge that makes a board special.
  private Square throne() {
    Board board = theme.board();
    int files = board.endless() ? Board.STANDARD.files() : board.files();
    int inward = lowish(5) % files;
    int depth = lowish(4) % board.ranks();
    return new Square(
        theme.has(new Feature.Shape()) ? files - inward : 1 + inward,
        victim == Owner.DEFENDER ? 1 + depth : board.ranks() - depth);
  }

  /// A number below the bound, the smaller ones more often.
  private int lowish(int bound) {
    return random.ints(2, 0, bound).min().orElseThrow();
  }

  /// A square close to one of the pieces, most often the king.
  private Square near(Diagram diagram) {
    List<Square> anchors = sorted(diagram.pieces().keySet());
    List<Square> royal =
        anchors.stream()
            .filter(at ->
                diagram.pieces().get(at) instanceof Piece(_, var owner, boolean crowned)
                    && crowned
                    && owner == victim)
            .toList();
    Square anchor = any(royal.isEmpty() || random.nextInt(4) == 0 ? anchors : royal);
    int radius = any(List.of(1, 2, 2, 2, 3, 4));
    while (true) {
      var square =
          new Square(
              anchor.file() + random.nextInt(-radius, radius + 1),
              anchor.rank() + random.nextInt(-radius, radius + 1));
      if (diagram.board().contains(square)) {
        return square;
      }
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /// Sets have no fixed order, and a seed must always give the same problem.
  private static List<Square> sorted(Set<Square> squares) {
    return squares.stream().sorted().toList();
  }

  private static Set<Square> toggled(Set<Square> squares, Square square) {
    var changed = new HashSet<>(squares);
    if (!changed.remove(square)) {
      changed.add(square);
    }
    return changed;
  }
}
