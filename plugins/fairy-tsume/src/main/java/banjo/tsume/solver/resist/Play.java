package banjo.tsume.solver.resist;

import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Rules;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Stipulation;

/// The position under search, with the moves that futile interpositions add to the engine's.
sealed interface Play permits OpenPlay, HiddenPlay {
  /// Marks a defender's move that interposes, where futile ones do not count.
  long BLOCKS = 1L << 62;

  /// Marks a trial: the attacker captures the piece just interposed, with check, and sets it aside.
  /// If he mates from there in the plies that he had before it, the interposition changed nothing.
  long TRIAL = 1L << 61;

  /// Marks a move that surely does not mate at once.
  long NO_MATE = 1L << 60;

  /// The move as the engine knows it.
  static long plain(long move) {
    return move & ~(BLOCKS | TRIAL | NO_MATE);
  }

  static boolean blocks(long move) {
    return (move & BLOCKS) != 0;
  }

  static boolean isTrial(long move) {
    return (move & TRIAL) != 0;
  }

  /// How many plies a move takes. A trial gives back the ply of the interposition.
  static int cost(long move) {
    return isTrial(move) ? -1 : 1;
  }

  /// With fewer plies than this after a move, the goal is out of reach.
  static int fewestPliesAfter(long move) {
    return blocks(move) ? -1 : (move & NO_MATE) != 0 ? 1 : 0;
  }

  /// What to add to a position's digest after a move. The trials make the position after an
  /// interposition one of its own.
  static long salt(long move) {
    return blocks(move) ? State.digest(-Ply.to(move)) : 0;
  }

  /// Whether a capture puts its victim in hand.
  static boolean goesToHand(long capture, Rules rules) {
    return Ply.reborn(capture) == 0 || rules.rebearsCaptor();
  }

  /// Whether futile interpositions are no defence.
  static boolean ignoresFutile(Stipulation asked) {
    return asked.goal() == Goal.MATE && !asked.countsFutile();
  }

  /// Play from these worlds.
  static Play at(Worlds worlds, Stipulation asked) {
    return worlds.width() == 0
        ? new OpenPlay(new Referee(worlds.visible(), asked.mustCheck()), asked)
        : new HiddenPlay(worlds, asked);
  }

  Hands hands();

  /// How many worlds there are, and so how many times the work of one a move takes.
  int worlds();

  int turn();

  /// Fills the list with the moves, the trials last.
  void moves(MoveList out);

  /// Marks some of these moves [#NO_MATE].
  default void ruleOutMates(MoveList moves) {}

  /// Whether another piece in hand could add to the moves listed last.
  boolean mayDrop();

  void make(long move);

  void unmake();

  /// The moves that have been made.
  long[] line();

  boolean isMated();

  boolean attackerHoldsPieces();

  /// Sets a branch's key and hands to those of this position.
  void identify(Branch branch);

  /// Sets a branch's key and hands to those after its move.
  void foresee(Branch branch);

  /// A first proof number for a move whose position has not been searched.
  default int difficulty(long move) {
    return 1;
  }
}
