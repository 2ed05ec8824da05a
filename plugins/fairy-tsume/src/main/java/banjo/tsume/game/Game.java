package banjo.tsume.game;

import static banjo.tsume.game.Wording.MESSAGES;

import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Hiding;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Retractor;
import banjo.tsume.engine.Rules;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/// A position under its rules. It is immutable, and any thread may use it. It takes about a
/// kilobyte and a move takes microseconds, except with pieces whose place is hidden.
public final class Game {
  /// From about so many worlds, a pass over all of them can be felt.
  private static final int MANY_WORLDS = 4_000;

  private final Rulebook rulebook;
  private final Stipulation stipulation;
  private final Worlds worlds;
  private final List<Reason> misplaced;
  private final Mysteries.@Nullable Origin origin;
  private final Memo memo;

  private Game(
      Rulebook rulebook,
      Stipulation stipulation,
      Worlds worlds,
      List<Reason> misplaced,
      Mysteries.@Nullable Origin origin) {
    this.rulebook = rulebook;
    this.stipulation = stipulation;
    this.worlds = worlds;
    this.misplaced = misplaced;
    this.origin = origin;
    memo = Memo.of(worlds);
  }

  /// The problem's diagram as a legal position.
  ///
  /// @throws Illegal with every fault of the diagram
  /// @throws Refusal if a rule is missing, or two do not combine
  public static Game of(Problem problem, Rulebook rulebook) throws Refusal {
    return lenient(problem, rulebook).lawful();
  }

  /// This position, if it is legal.
  ///
  /// @throws Illegal with every fault
  public Game lawful() throws Illegal {
    List<Reason> faults = faults();
    if (!faults.isEmpty()) {
      throw new Illegal(faults);
    }
    return this;
  }

  /// The problem's diagram, even if it has [#faults].
  public static Game lenient(Problem problem, Rulebook rulebook) throws Refusal {
    var setup = new Setup(problem, rulebook);
    return new Game(rulebook, problem.stipulation(), setup.worlds(), setup.misplaced(), null);
  }

  /// Whether a problem's positions may be [costly][#isCostly()]. This is quick to ask.
  public static boolean isCostly(Problem problem, Rulebook rulebook) {
    try {
      return new Setup(problem, rulebook).ways() > MANY_WORLDS;
    } catch (Refusal _) {
      return false;
    }
  }

  /// Whether so much is hidden that the window should [#ponder] in the background.
  public boolean isCostly() {
    return worlds.count() > MANY_WORLDS;
  }

  /// Works out all that is needed to show the position and to take up a piece.
  public void ponder() {
    diagram();
    influences();
    mysteries();
    isMate();
    inCheck();
    options();
  }

  private Game with(Worlds changed) {
    return new Game(rulebook, stipulation, changed, List.of(), null);
  }

  /// All that is wrong with the position.
  public List<Reason> faults() {
    var faults = new ArrayList<>(misplaced);
    // The worlds are all valid or all invalid.
    List<Reason> ofFirstWorld = Faults.of(worlds.world(0), rulebook);
    if (worlds.width() == 0 || ofFirstWorld.isEmpty()) {
      faults.addAll(ofFirstWorld);
    } else {
      faults.add(Wording.then(Wording.plain("noWorld"), ofFirstWorld.getFirst()));
    }
    return faults;
  }

  public Rulebook rulebook() {
    return rulebook;
  }

  /// The stipulation of the problem that play began with.
  public Stipulation stipulation() {
    return stipulation;
  }

  /// The position as the engine holds it, for searches.
  public Worlds worlds() {
    return worlds;
  }

  /// What can be seen now. The defender's hand is spelled out, with all that it may hold.
  public Diagram diagram() {
    return memo.get("diagram", () -> new Appearance(worlds).diagram());
  }

  /// The visible piece on a square.
  public Optional<Piece> at(Square square) {
    int cell = worlds.seenAt(worlds.rules().grid().square(square));
    return cell == 0 ? Optional.empty() : Optional.of(codec().piece(cell));
  }

  /// The squares on which such a piece is seen, in order.
  public List<Square> squaresOf(Piece piece) {
    State state = worlds.world(0);
    Codec codec = codec();
    var squares = new ArrayList<Square>();
    for (int square = state.nextPiece(-1); square >= 0; square = state.nextPiece(square)) {
      if (Appearance.isSeen(state.cell(square)) && codec.piece(state.cell(square)).equals(piece)) {
        squares.add(worlds.rules().grid().named(square));
      }
    }
    return squares;
  }

  public Side turn() {
    return Sides.of(worlds.turn());
  }

  private Codec codec() {
    return new Codec(worlds.rules());
  }

  private Options options() {
    return memo.get("options", () -> new Options(worlds, stipulation.mustCheck()));
  }

  /// The moves that may be played, with the duty to check and the rules' preferences applied.
  public List<Move> moves() {
    return Arrays.stream(options().moves()).mapToObj(codec()::move).toList();
  }

  /// The position after a legal move.
  public Game play(Move move) throws Illegal {
    return after(move).orElseThrow(() -> new Illegal(whyNot(move)));
  }

  /// The position after a move, if it is legal.
  public Optional<Game> after(Move move) {
    long ply = codec().ply(move).orElse(0);
    var from = worlds.width() == 0 ? null : new Mysteries.Origin(this, ply);
    return memo.get(
        move,
        () ->
            options()
                .after(ply)
                .map(next -> new Game(rulebook, stipulation, next, List.of(), from)));
  }

  /// The position after a move that may be illegal, as a record may hold one.
  ///
  /// @throws Illegal if it cannot even be carried out: no such piece, or a friend in the way
  public Game force(Move move) throws Illegal {
    long ply = codec().ply(move).orElse(0);
    if (worlds.width() > 0 || ply == 0 || move instanceof Move.Secret) {
      return play(move);
    }
    State state = worlds.visible();
    Reason reason = new Objections(state, false, rulebook).impossibility(ply);
    if (reason != null) {
      throw new Illegal(reason);
    }
    state.make(ply);
    return with(Worlds.of(state));
  }

  /// Why a move is not among [#moves], or nothing if it is. For a user's try, ask about the move
  /// with no promotion and no rebirth when no legal move has its two squares.
  public Optional<Reason> objection(Move move) {
    boolean allowed = options().allow(codec().ply(move).orElse(0));
    return allowed ? Optional.empty() : Optional.of(whyNot(move));
  }

  private Reason whyNot(Move move) {
    return options().objection(move, rulebook);
  }

  /// What a move that can be forced does, in order.
  public List<Effect> effects(Move move) {
    return Effects.of(this, move);
  }

  /// Whether the piece on `from` could declare promotion in going to `to`.
  public boolean canPromote(Square from, Square to) {
    Rules rules = worlds.rules();
    int start = rules.grid().square(from);
    int end = rules.grid().square(to);
    if (worlds.seenAt(start) == 0 || end < 0) {
      return false;
    }
    State state = worlds.visible();
    int side = Cell.facing(worlds.seenAt(start), worlds.turn());
    return memo.get(
        List.of(from, to),
        () -> !worlds.all(state, _ -> !rules.mayPromote(state.cell(start), side, start, end)));
  }

  /// The same position with this side to move; that may be a fault.
  public Game withTurn(Side side) {
    return side == turn()
        ? this
        : memo.get(side, () -> validIfPossible(stipulation, worlds.withTurn(Sides.number(side))));
  }

  private Game validIfPossible(Stipulation asked, Worlds changed) {
    Worlds kept = changed.width() == 0 ? changed : changed.valid().orElse(changed);
    return new Game(rulebook, asked, kept, misplaced, origin);
  }

  /// The same position with another goal, length, retraction or duty to check. The rules stay.
  public Game asking(Stipulation asked) {
    return new Game(rulebook, asked.withRules(stipulation.rules()), worlds, misplaced, origin);
  }

  /// The same position without its rules, for comparison. Fairy pieces, hidden pieces and the board
  /// stay. Its [#faults] say why ordinary shogi forbids it, if it does.
  public Game ordinary() {
    return memo.get("ordinary", this::withoutRules);
  }

  private Game withoutRules() {
    List<Rule> pieces =
        worlds.rules().all(Rule.class).stream()
            .filter(rule -> rule instanceof FairyPiece || rule instanceof Hiding)
            .toList();
    Worlds plain = worlds.under(new Rules(worlds.rules().source(), pieces));
    return validIfPossible(stipulation.withRules(List.of()), plain);
  }

  /// Whether the side to move is in check, in every world.
  public boolean inCheck() {
    var referee = new Referee(worlds.visible(), false);
    return memo.get(
        "check", () -> worlds.all(referee.state(), _ -> referee.inCheck(worlds.turn())));
  }

  /// Whether the side to move is mated, in every world. Every interposition is a defence here.
  public boolean isMate() {
    return memo.get("mate", () -> Cursor.at(worlds, false).isMated());
  }

  public MateReport mateReport() {
    return memo.get("report", () -> new MateStudy(this).report());
  }

  /// Loans, paralyses, hops and checks, for drawing.
  public List<Influence> influences() {
    return memo.get("influences", () -> new Survey(worlds).influences());
  }

  /// The squares that the piece's present powers reach in some world, friends' squares included,
  /// whether or not it could legally go there. A neutral piece acts for the side to move.
  public Set<Square> reach(Square square) {
    int from = worlds.rules().grid().square(square);
    IntBinaryOperator acting = (at, cell) -> at == from ? Cell.facing(cell, worlds.turn()) : -1;
    return memo.get(square, () -> new Survey(worlds).reach(acting));
  }

  /// All that a side's visible pieces reach.
  public Set<Square> reach(Side side) {
    int number = Sides.number(side);
    return new Survey(worlds).reach((_, cell) -> Cell.obeys(cell, number) ? number : -1);
  }

  /// What is still possible for each hidden piece.
  public List<Mystery> mysteries() {
    return worlds.width() == 0
        ? List.of()
        : memo.get("mysteries", () -> new Mysteries(this).list(origin));
  }

  /// The moves that could have led here. None are known where pieces are hidden.
  public List<Retraction> retractions() {
    if (worlds.width() > 0) {
      return List.of();
    }
    var retractor = new Retractor(new Referee(worlds.visible(), stipulation.mustCheck()));
    return retractor.list().stream().map(codec()::retraction).toList();
  }

  /// The position before such a move.
  public Game retract(Retraction retraction) throws Illegal {
    if (retractions().contains(retraction)) {
      return before(List.of(retraction));
    }
    throw new Illegal(new Reason(MESSAGES.get("noRetraction", retraction), List.of(), null));
  }

  /// The position before moves that are known to be possible, latest first.
  public Game before(List<Retraction> retractions) {
    return with(codec().retracted(worlds, retractions));
  }

  /// How many legal lines of so many plies there are.
  public long perft(int depth) {
    return Cursor.at(worlds, stipulation.mustCheck()).perft(depth, new MoveList());
  }
}
