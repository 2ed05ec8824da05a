package banjo.tsume.game;

import static banjo.tsume.game.Wording.MESSAGES;

import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Hiding;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.FirstWorlds;
import banjo.tsume.engine.Kinds;
import banjo.tsume.engine.Rules;
import banjo.tsume.engine.Secrets;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Sets a diagram up for the engine.
final class Setup {
  private final Diagram diagram;
  private final Rulebook rulebook;
  private final Rules rules;
  private final Kinds kinds;
  private final State state;

  /// For each hidden piece, the [Secrets] that it may be.
  private final List<int[]> choices = new ArrayList<>();

  private final List<Reason> misplaced = new ArrayList<>();

  Setup(Problem problem, Rulebook rulebook) throws Refusal {
    this.rulebook = rulebook;
    diagram = problem.diagram();
    rules = compile(diagram, rulebook, RuleList.of(problem, rulebook));
    kinds = rules.kinds();
    state = new State(rules);
    state.setTurn(Sides.number(diagram.turn()));
    for (Square square : new TreeSet<>(diagram.stones())) {
      if (isOnBoard(square)) {
        state.putStone(rules.grid().square(square));
      }
    }
    new TreeMap<>(diagram.pieces()).forEach(this::place);
    for (Side side : Side.values()) {
      for (var held : diagram.hand(side).counts().entrySet()) {
        hold(Sides.number(side), held.getKey(), held.getValue());
      }
    }
    diagram.unseen().forEach(this::hide);
  }

  private static Rules compile(Diagram diagram, Rulebook rulebook, List<Rule> list) throws Refusal {
    var kinds = new LinkedHashSet<>(Kind.SHOGI);
    var marks = new LinkedHashSet<>(List.of(0));
    for (Rule rule : list) {
      if (rule instanceof FairyPiece piece) {
        kinds.add(piece.kind());
      } else if (rule instanceof Hiding hiding) {
        kinds.addAll(hiding.candidates());
        marks.add(Codec.bits(hiding.hidden()));
      }
    }
    if (hasNeutrals(diagram)) {
      if (marks.contains(Cell.KIND_HIDDEN)) {
        marks.add(Cell.NEUTRAL | Cell.KIND_HIDDEN);
      }
      marks.add(Cell.NEUTRAL);
    }
    if (kinds.size() <= Kinds.LIMIT) {
      var board = diagram.board();
      var noDrop = diagram.noDrop().stream().filter(board::contains).collect(Collectors.toSet());
      var source = new Rules.Source(board, noDrop, List.copyOf(kinds), List.copyOf(marks));
      var rules = rulebook.compiled(source, list);
      if (rules.fits()) {
        return rules;
      }
    }
    throw new Refusal(MESSAGES.get("limit.kinds"));
  }

  private static boolean hasNeutrals(Diagram diagram) {
    for (Piece piece : diagram.pieces().values()) {
      if (piece.owner() == Owner.NEUTRAL) {
        return true;
      }
    }
    return Stream.of(diagram.attackerHand(), diagram.defenderHand())
        .flatMap(hand -> hand.counts().keySet().stream())
        .anyMatch(Held::neutral);
  }

  private boolean isOnBoard(Square square) {
    if (!diagram.board().contains(square)) {
      misplaced.add(new Reason(MESSAGES.get("offBoard", square.digits()), List.of(square), null));
      return false;
    }
    state.open(square.file());
    return true;
  }

  private void place(Square square, Piece piece) {
    if (!isOnBoard(square)) {
      return;
    }
    if (diagram.stones().contains(square)) {
      misplaced.add(new Reason(MESSAGES.get("stone", square.digits()), List.of(square), null));
      return;
    }
    int at = rules.grid().square(square);
    int bits = Codec.bits(piece.owner()) | (piece.royal() ? Cell.ROYAL : 0);
    int kind = kinds.indexOf(piece.kind());
    if (kind >= 0) {
      state.put(at, bits | kind);
    } else {
      choices.add(candidates(piece.kind(), bits).map(cell -> Secrets.onBoard(at, cell)).toArray());
    }
  }

  private void hold(int side, Held piece, int count) {
    int bits = piece.neutral() ? Cell.NEUTRAL : Cell.owner(side);
    int kind = kinds.indexOf(piece.kind());
    if (kind < 0) {
      int[] secrets = inHand(side, candidates(piece.kind(), bits)).toArray();
      IntStream.range(0, count).forEach(_ -> choices.add(secrets));
    } else if (canBeHeld(kind)) {
      state.hold(side, rules.slots().of(bits | kind), count);
    } else {
      misplaced.add(new Reason(MESSAGES.get("notInHand", kinds.get(kind).name()), List.of(), null));
    }
  }

  private void hide(Unseen piece) {
    int side = Sides.number(piece.side());
    int[] cells;
    if (piece.kind() == null) {
      cells = candidates(piece.rule(), Cell.owner(side)).toArray();
    } else {
      int kind = kinds.unpromoted(Math.max(0, kinds.indexOf(piece.kind())));
      int cell = royalIfKing(kind) | Cell.owner(side) | Cell.PLACE_HIDDEN;
      cells = kinds.promotes(cell) ? new int[] {cell, kinds.promoted(cell)} : new int[] {cell};
    }
    IntStream onBoard =
        IntStream.range(0, rules.grid().size())
            .filter(square -> state.cell(square) == 0)
            .flatMap(square -> Arrays.stream(cells).map(cell -> Secrets.onBoard(square, cell)));
    choices.add(IntStream.concat(onBoard, inHand(side, Arrays.stream(cells))).toArray());
  }

  private IntStream candidates(String rule, int bits) {
    Hiding hiding = rulebook.hiding(rule).orElseThrow();
    return hiding.candidates().stream()
        .mapToInt(kind -> royalIfKing(kinds.indexOf(kind)) | bits | Codec.bits(hiding.hidden()));
  }

  private IntStream inHand(int side, IntStream cells) {
    return cells.filter(this::canBeHeld).map(cell -> Secrets.inHand(side, cell));
  }

  private boolean canBeHeld(int cell) {
    return Cell.kind(cell) != Kinds.KING && kinds.unpromoted(cell) == cell;
  }

  private static int royalIfKing(int kind) {
    return kind == Kinds.KING ? kind | Cell.ROYAL : kind;
  }

  /// The faults of pieces that could not be set up at all.
  List<Reason> misplaced() {
    return List.copyOf(misplaced);
  }

  /// How many ways there are to fill in the hidden pieces, valid or not.
  double ways() {
    return FirstWorlds.tries(choices);
  }

  /// The valid worlds or, if there are none, the invalid ones.
  Worlds worlds() throws Refusal {
    if (choices.isEmpty()) {
      return Worlds.of(state);
    }
    if (ways() > FirstWorlds.LIMIT) {
      throw new Refusal(MESSAGES.get("limit.worlds", FirstWorlds.LIMIT));
    }
    Hand left = diagram.box();
    int[] box = new int[kinds.count()];
    Arrays.setAll(
        box, k -> k < Kinds.SHOGI ? left.count(new Held(kinds.get(k).id())) : choices.size());
    return FirstWorlds.of(state, choices, box, diagram.rest(), true)
        .or(() -> FirstWorlds.of(state, choices, box, diagram.rest(), false))
        .orElseThrow(() -> new Illegal(Wording.plain("noWorld")));
  }
}
