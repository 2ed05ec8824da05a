package banjo.tsume.game;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/// A position under its rules. It is immutable, and any thread may use it. It takes about a
/// kilobyte and a move takes microseconds, except with pieces whose place is hidden.
public final class Game {
  private Game() {}

  /// The problem's diagram as a legal position.
  ///
  /// @throws Illegal with every fault of the diagram
  /// @throws Refusal if a rule is missing, or two do not combine
  public static Game of(Problem problem, Rulebook rulebook) throws Refusal {
    throw todo();
  }

  /// The problem's diagram, even if it has [#faults].
  public static Game lenient(Problem problem, Rulebook rulebook) throws Refusal {
    throw todo();
  }

  /// All that is wrong with the position.
  public List<Reason> faults() {
    throw todo();
  }

  public Rulebook rulebook() {
    throw todo();
  }

  /// The stipulation of the problem that play began with.
  public Stipulation stipulation() {
    throw todo();
  }

  /// What can be seen now. The defender's hand is spelled out, with all that it may hold.
  public Diagram diagram() {
    throw todo();
  }

  public Side turn() {
    throw todo();
  }

  /// The moves that may be played, with the duty to check and the rules' preferences applied.
  public List<Move> moves() {
    throw todo();
  }

  /// The position after a legal move.
  public Game play(Move move) throws Illegal {
    throw todo();
  }

  /// The position after a move that may be illegal, as a record may hold one.
  ///
  /// @throws Illegal if it cannot even be carried out: no such piece, or a friend in the way
  public Game force(Move move) throws Illegal {
    throw todo();
  }

  /// Why a move is not among [#moves], or nothing if it is. For a user's try, ask about the move
  /// with no promotion and no rebirth when no legal move has its two squares.
  public Optional<Reason> objection(Move move) {
    throw todo();
  }

  /// What a move that can be forced does, in order.
  public List<Effect> effects(Move move) {
    throw todo();
  }

  /// Whether the piece on `from` could declare promotion in going to `to`.
  public boolean canPromote(Square from, Square to) {
    throw todo();
  }

  /// The same position with this side to move; that may be a fault.
  public Game withTurn(Side side) {
    throw todo();
  }

  /// The same position with another goal, length, retraction or duty to check. The rules stay.
  public Game asking(Stipulation stipulation) {
    throw todo();
  }

  /// The same position without its rules, for comparison. Fairy pieces, hidden pieces and the board
  /// stay. Its [#faults] say why ordinary shogi forbids it, if it does.
  public Game ordinary() {
    throw todo();
  }

  /// Whether the side to move is in check, in every world.
  public boolean inCheck() {
    throw todo();
  }

  /// Whether the side to move is mated, in every world. Every interposition is a defence here.
  public boolean isMate() {
    throw todo();
  }

  public MateReport mateReport() {
    throw todo();
  }

  /// Loans, paralyses, hops and checks, for drawing.
  public List<Influence> influences() {
    throw todo();
  }

  /// The squares that the piece's present powers reach in some world, friends' squares included,
  /// whether or not it could legally go there. A neutral piece acts for the side to move.
  public Set<Square> reach(Square square) {
    throw todo();
  }

  /// All that a side's visible pieces reach.
  public Set<Square> reach(Side side) {
    throw todo();
  }

  /// What is still possible for each hidden piece.
  public List<Mystery> mysteries() {
    throw todo();
  }

  /// The moves that could have led here.
  public List<Retraction> retractions() {
    throw todo();
  }

  /// The position before such a move.
  public Game retract(Retraction retraction) throws Illegal {
    throw todo();
  }

  /// How many legal lines of so many plies there are.
  public long perft(int depth) {
    throw todo();
  }

  private static RuntimeException todo() {
    return new UnsupportedOperationException();
  }
}
