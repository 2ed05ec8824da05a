package banjo.tsume.solver.resist;

import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.State;
import java.util.Arrays;

/// A position on the path of a search, with its branches. There is one object for each depth.
///
/// The side to move needs one branch that wins for it, so its number is the least of theirs. Its
/// opponent needs them all. His number is the largest of theirs and a little for each other branch:
/// a sum would count the positions that they share many times over.
final class Node {
  /// A number this large has been blown up by running in circles. The search then stays with its
  /// branch, and so gets far enough to see the repetition.
  private static final int INFLATED = 250;

  /// Another defence adds one, and this fraction of the rest of its proof number. With none of it,
  /// a check that allows several hard defences looks as good as one that allows a single one.
  private static final int SHARED = 4;

  private final Play play;
  private final Table table;
  private final Path path;
  private final Settling settling;
  private final long seed;

  private Branch[] branches = {};
  private int count;
  private Manner manner = Manner.ANY_LENGTH;
  private boolean attacks;
  private boolean mayDrop;

  /// The branch that leads here, which receives what is found.
  Branch self = new Branch();

  /// The search leaves this node when one of its numbers reaches its limit.
  private int proofLimit;

  private int disproofLimit;

  /// How much work had been done when the search came here, and the proof number then.
  long workBefore;

  int proofBefore;

  private int best;
  private int secondBest;

  /// What the open branches add to the largest of the opponent's numbers.
  private int others;

  /// How a search chooses its moves.
  enum Manner {
    /// Where a proof or a refutation looks nearest, whatever the length.
    ANY_LENGTH,
    /// The same, where the length matters.
    WITHIN_LENGTH,
    /// It stays with each move until that is settled.
    DOGGED
  }

  /// @param seed unless 0, shuffles the order of the attacker's moves
  Node(Play play, Table table, Path path, int depth, long seed) {
    this.seed = seed;
    this.play = play;
    this.table = table;
    this.path = path;
    settling = new Settling(play.hands(), depth);
  }

  /// Makes this the first node of a search.
  void begin(Branch root) {
    self = root;
    proofLimit = Branch.NEVER;
    disproofLimit = Branch.NEVER;
  }

  /// Makes a branch of each move, and weighs them.
  void expand(MoveList moves, Manner manner) {
    this.manner = manner;
    attacks = play.turn() == 0;
    mayDrop = play.mayDrop();
    count = moves.size();
    if (count > branches.length) {
      int known = branches.length;
      branches = Arrays.copyOf(branches, count + 4);
      for (int i = known; i < branches.length; i++) {
        branches[i] = new Branch();
      }
    }
    for (int i = 0; i < count; i++) {
      Branch branch = branches[i];
      branch.move = moves.get(i);
      branch.looked = false;
      branch.waitsFor = leader(i);
      if (branch.waitsFor < 0) {
        play.foresee(branch);
      }
    }
    table.fetch(branches, count);
    weigh();
  }

  /// Settles a position that has no moves.
  void end(boolean reached) {
    settling.end(self, play.turn() == 0, play.mayDrop(), reached);
  }

  /// The branch that is likely to settle this one as well, or -1. The defender's drops mostly fail
  /// alike, and a trial can only shorten a mate that its capture gives too.
  private int leader(int index) {
    long move = branches[index].move;
    if (Play.isTrial(move) && manner == Manner.ANY_LENGTH) {
      int capture = 0;
      while (Play.plain(branches[capture].move) != Play.plain(move)) {
        capture++;
      }
      return capture;
    }
    boolean follows = !attacks && index > 0 && Ply.isDrop(branches[index - 1].move);
    return follows && Ply.isDrop(move) ? index - 1 : -1;
  }

  private void look(Branch branch) {
    branch.looked = true;
    branch.plies = self.plies - Play.cost(branch.move);
    if (branch.waitsFor >= 0) {
      play.foresee(branch);
    }
    if (branch.plies < Play.fewestPliesAfter(branch.move)) {
      branch.refute(branch.plies, play.hands().best());
      return;
    }
    boolean searched = table.read(branch);
    if (branch.isOpen()) {
      // The prover stores a position that led in a circle with a disproof number of 1.
      path.judge(branch, searched && branch.disproof == 1);
    }
    if (branch.isOpen() && !searched) {
      branch.proof = Math.max(branch.proof, play.difficulty(branch.move));
    }
  }

  private int mover(Branch branch) {
    if (attacks) {
      return seed != 0 && branch.isOpen()
          ? 1 + (int) (State.digest(branch.key + seed) >>> 56)
          : branch.proof;
    }
    // A dogged defender takes his moves in their order.
    return manner == Manner.DOGGED && branch.isOpen() ? 1 : branch.disproof;
  }

  private int opponent(Branch branch) {
    return attacks ? branch.disproof : branch.proof;
  }

  /// Works out this position's numbers from its branches, and finds the most promising of them.
  void weigh() {
    int least = Branch.NEVER;
    int largest = 0;
    long sum = 0;
    secondBest = Branch.NEVER;
    others = -1;
    for (int i = 0; i < count && least > 0; i++) {
      Branch branch = branches[i];
      if (!branch.looked && (branch.waitsFor < 0 || hasFailed(branches[branch.waitsFor]))) {
        look(branch);
      }
      if (!branch.looked || hasFailed(branch)) {
        continue;
      }
      int number = mover(branch);
      secondBest = Math.min(secondBest, Math.max(least, number));
      if (number < least || (number == least && breaksTie(branch))) {
        least = number;
        best = i;
      }
      largest = Math.max(largest, opponent(branch));
      sum += opponent(branch);
      others++;
    }
    if (least == 0) {
      settling.win(self, attacks ? quickest() : branches[best]);
    } else if (others < 0) {
      settling.lose(self, attacks, mayDrop, branches, count);
    } else {
      others += attacks ? 0 : (int) Math.min((sum - largest - others) / SHARED, Branch.NEVER / 2);
      int all = Math.min(largest + others, Branch.NEVER - 1);
      self.proof = attacks ? least : all;
      self.disproof = attacks ? all : least;
    }
  }

  private boolean hasFailed(Branch branch) {
    return branch.looked && opponent(branch) == 0;
  }

  private boolean breaksTie(Branch branch) {
    return manner != Manner.DOGGED && opponent(branch) < opponent(branches[best]);
  }

  /// The shortest of the attacker's moves that are known to win.
  private Branch quickest() {
    Branch quickest = branches[best];
    for (int i = 0; i < count; i++) {
      Branch branch = branches[i];
      if (!branch.looked) {
        look(branch);
      }
      if (branch.isProved() && branch.lengthBefore() < quickest.lengthBefore()) {
        quickest = branch;
      }
    }
    return quickest;
  }

  /// Whether the search should go on from here.
  boolean isPromising() {
    return self.isOpen() && self.proof < proofLimit && self.disproof < disproofLimit;
  }

  /// Hands the best branch to the next node, with the limits within which it stays the best, and
  /// this node within its own.
  void descend(Node next) {
    Branch branch = branches[best];
    next.begin(branch);
    if (manner == Manner.DOGGED) {
      return;
    }
    int mover =
        mover(branch) > INFLATED
            ? Branch.NEVER
            : Math.min(attacks ? proofLimit : disproofLimit, secondBest + 1);
    int opponent = Math.max((attacks ? disproofLimit : proofLimit) - others, opponent(branch) + 1);
    next.proofLimit = attacks ? mover : opponent;
    next.disproofLimit = attacks ? opponent : mover;
  }
}
