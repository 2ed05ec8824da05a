package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.StipulationReader.Stated;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// All that Japanese text says before the moves, gathered in whatever order it comes.
final class Setup {
  private static final Messages MESSAGES = new Messages(Setup.class);

  final Grid grid = new Grid();
  final Legend legend = new Legend();
  private final Map<Square, Piece> pieces = new HashMap<>();
  private final Set<Square> stones = new HashSet<>();
  private final Set<Owner> listed = EnumSet.noneOf(Owner.class);
  private final Map<Side, PieceText.Holding> hands = new EnumMap<>(Side.class);
  private PieceText.@Nullable Holding unlabelled;
  private @Nullable Stated stated;
  private @Nullable Handicap handicap;
  private @Nullable Side turn;
  private boolean needsDiagram;
  private boolean tsume;

  boolean hasDiagram() {
    return grid.isBegun() || !listed.isEmpty();
  }

  /// Whether the board has been drawn to its end, or both sides have been listed.
  boolean isWhole() {
    return grid.isClosed() || (hasList(Owner.ATTACKER) && hasList(Owner.DEFENDER));
  }

  /// Whether anything at all has been said.
  boolean isBegun() {
    return hasDiagram() || isStated() || hasHandicap() || !hands.isEmpty() || unlabelled != null;
  }

  boolean isStated() {
    return stated != null;
  }

  boolean hasHandicap() {
    return handicap != null || needsDiagram;
  }

  boolean hasHand(Side side) {
    return hands.containsKey(side);
  }

  boolean hasList(Owner owner) {
    return listed.contains(owner);
  }

  void state(Stated stipulation) {
    stated = stipulation;
  }

  void turn(Side side) {
    turn = side;
  }

  /// Notes that the text speaks of attacker and defender, as only a problem does.
  void labelTsume() {
    tsume = true;
  }

  void handicap(String word) throws Refusal {
    if (word.equals("その他") || word.equals("詰将棋")) {
      needsDiagram = true;
      tsume |= word.equals("詰将棋");
    } else if (!word.isEmpty()) {
      handicap = Handicap.named(word, Handicap::word);
    }
  }

  void hand(Side side, PieceText.Holding holding) throws Refusal {
    if (hands.put(side, holding) != null) {
      throw new Refusal(MESSAGES.get("hand.twice"));
    }
    if (holding.rest() && side == Side.ATTACKER) {
      throw new Refusal(MESSAGES.get("hand.rest"));
    }
  }

  /// A hand with no side named is the defender's above a board, and otherwise the attacker's first.
  void hand(PieceText.Holding holding) throws Refusal {
    tsume = true;
    if (!hasDiagram() && unlabelled == null) {
      unlabelled = holding;
    } else {
      hand(holding.rest() || hasHand(Side.ATTACKER) ? Side.DEFENDER : Side.ATTACKER, holding);
    }
  }

  void place(Owner owner, List<PieceText.Placed> list) throws Refusal {
    tsume = true;
    listed.add(owner);
    put(list);
  }

  private void put(List<PieceText.Placed> list) throws Refusal {
    for (var placed : list) {
      Square square = placed.square();
      Sizes.checkCount(pieces.size() + stones.size());
      if (pieces.containsKey(square) || stones.contains(square)) {
        throw new Refusal(MESSAGES.get("square.twice", square));
      }
      if (placed.piece() == null) {
        stones.add(square);
      } else {
        pieces.put(square, placed.piece());
      }
    }
  }

  /// Begins play from what has been said.
  Playback begin(Intake intake, Headers headers) throws Refusal {
    Rulebook rulebook = intake.rulebook();
    Optional<Stated> asked = Intent.stated(stated, headers, rulebook);
    Diagram diagram = hasDiagram() ? diagram(asked, rulebook) : opening();
    Side first = asked.filter(_ -> hasDiagram()).map(Stated::turn).orElse(diagram.turn());
    if (turn != null && asked.map(Stated::first).orElse(turn) != turn) {
      throw new Refusal(MESSAGES.get("turn.clash"));
    }
    diagram = diagram.withTurn(turn == null ? first : turn);
    Stipulation stipulation =
        asked.isPresent() ? asked.get().stipulation() : Intent.guess(diagram, headers, tsume);
    return new Playback(intake, new Problem(diagram, stipulation), asked.isEmpty());
  }

  private Diagram opening() throws Refusal {
    boolean holds = hands.values().stream().anyMatch(holding -> !holding.hand().isEmpty());
    if (needsDiagram || stated != null || holds || unlabelled != null) {
      throw new Refusal(MESSAGES.get("diagram.missing"));
    }
    return (handicap == null ? Handicap.EVEN : handicap).diagram();
  }

  private Diagram diagram(Optional<Stated> asked, Rulebook rulebook) throws Refusal {
    if (unlabelled != null) {
      hand(grid.isBegun() || unlabelled.rest() ? Side.DEFENDER : Side.ATTACKER, unlabelled);
    }
    Stipulation rules = asked.map(Stated::stipulation).orElse(Stipulation.TSUME);
    Board board = legend.board(grid.board(legend.size(), ProblemFile.usualBoard(rules, rulebook)));
    put(grid.placed());
    var defender =
        hands.getOrDefault(Side.DEFENDER, new PieceText.Holding(Hand.EMPTY, tsume || isStated()));
    Hand attacker =
        hands.getOrDefault(Side.ATTACKER, new PieceText.Holding(Hand.EMPTY, false)).hand();
    // The side that gives a handicap moves first, unless the diagram says otherwise.
    Side first = handicap == null ? Side.ATTACKER : handicap.diagram().turn();
    Diagram diagram =
        legend.applyTo(
            new Diagram(
                board,
                pieces,
                stones,
                grid.noDrop(),
                attacker,
                defender.hand(),
                defender.rest(),
                List.of(),
                first));
    for (Set<Square> squares :
        List.of(diagram.pieces().keySet(), diagram.stones(), diagram.noDrop())) {
      for (Square square : squares) {
        Sizes.checkOn(board, square);
      }
    }
    return diagram;
  }
}
