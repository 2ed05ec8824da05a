package banjo.tsume.solver.resist;

import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import java.util.Arrays;

/// A position on the path of a search, with its branches. There is one object for each depth.
///
/// The side to move needs one branch that wins for it, and its opponent needs them all. So the
/// mover's number is the least of the branches', and the opponent's grows with each of them.
final class Node {
  private final Play play;
  private final Hands hands;
  private final Table table;
  private final Path path;
  private final int depth;

  private Branch[] branches = {};
  private int count;
  private boolean attacks;
  private boolean mayDrop;
  private boolean bounded;

  /// The branch that leads here, which receives what is found.
  Branch self = new Branch();

  /// The search leaves this node when a number reaches its limit.
  int proofLimit;

  int disproofLimit;

  /// How much work had been done when the search came here.
  long workBefore;

  boolean old;
 boolean dogged;

  private int best;
  private int secondBest;

  /// What the branches other than the best add to the opponent's number.
  private int others;

  Node(Play play, Table table, Path path, int depth) {
    this.play = play;
    this.table = table;
    this.path = path;
    this.depth = depth;
    hands = play.hands();
  }

  /// Makes a branch of each move.
  ///
  /// @param bounded whether the length matters, and not only whether there is a solution
  void expand(MoveList moves, boolean bounded) {
    this.bounded = bounded;
    attacks = play.turn() == 0;
    mayDrop = play.mayDrop();
    count = moves.size();
    old = false;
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
    }
  }

  /// The branch that is likely to settle this one as well. The defender's drops on one square
  /// mostly fail alike, and a trial can only shorten a mate that its capture gives too.
  private int leader(int index) {
    long move = branches[index].move;
    if (Play.isTrial(move) && !bounded) {
      int capture = 0;
      while (Play.plain(branches[capture].move) != Play.plain(move)) {
        capture++;
      }
      return capture;
    }
    if (attacks || index == 0) return -1;
    long before = branches[index - 1].move;
    if (Tune.CHAIN == 1) return Play.blocks(move) && Play.blocks(before) ? index - 1 : -1;
    if (Tune.CHAIN == 2 && Ply.isDrop(move)) return index - 1;
    if (Tune.CHAIN == 3 && !Ply.isDrop(move))
      return Ply.to(move) == Ply.to(before) && Ply.from(move) == Ply.from(before) ? index - 1 : -1;
    return Ply.isDrop(before) && Ply.isDrop(move) ? index - 1 : -1;
  }

  private void look(Branch branch) {
    branch.looked = true;
    branch.plies = self.plies - Play.cost(branch.move);
    int fewest = Play.blocks(branch.move) ? -1 : (branch.move & Play.NO_MATE) != 0 ? 1 : 0;
    play.foresee(branch);
    if (branch.plies < fewest) {
      branch.refute(branch.plies, hands.best());
      return;
    }
    table.read(branch);
    branch.toll = play.toll(branch.move);
    if (branch.isOpen()) {
      path.judge(branch);
    }
    if (branch.isOpen() && branch.depth == Branch.NOWHERE) {
      int leastProof = branch.proof;
      int leastDisproof = branch.disproof;
      play.guess(branch);
      branch.proof = Math.max(branch.proof, leastProof);
      branch.disproof = Math.max(branch.disproof, leastDisproof);
    } else if (branch.isOpen() && branch.depth < self.depth) {
      old = true;
    }
  }

  private int mover(Branch branch) {
    return attacks ? branch.proof + (branch.isOpen() ? branch.toll : 0) : branch.disproof;
  }

  private int opponent(Branch branch) {
    return attacks ? branch.disproof : branch.proof + (branch.isOpen() ? branch.toll : 0);
  }

  /// Works out this position's numbers from its branches, and finds the most promising of them.
  void weigh() {
    int cap = attacks ? Tune.DCAP : Tune.PCAP;
    int least = Branch.NEVER;
    int largest = 0;
    long shares = 0;
    best = -1;
    secondBest = Branch.NEVER;
    for (int i = 0; i < count; i++) {
      Branch branch = branches[i];
      if (!branch.looked) {
        if (branch.waitsFor >= 0 && !hasFailed(branches[branch.waitsFor])) {
          continue;
        }
        look(branch);
      }
      int number = mover(branch);
      if (dogged && !attacks && branch.isOpen() && Tune.C > 0) number = Tune.C == 1 ? Math.max(1, 100000 - branch.proof) : 1 + play.defenceRank(branch.move);
      if (number < least
          || (number == least && best >= 0 && opponent(branch) < opponent(branches[best]))) {
        secondBest = least;
        least = number;
        best = i;
      } else {
        secondBest = Math.min(secondBest, number);
      }
      if (number == 0 && !attacks) break;
      largest = Math.max(largest, opponent(branch));
      shares += Math.min(opponent(branch), cap);
    }
    if (least == 0) {
      win();
    } else if (best < 0) {
      lose();
    } else {
      others = (int) Math.min(shares - Math.min(opponent(branches[best]), cap), Branch.NEVER);
      int all = (int) Math.min(largest + shares - Math.min(largest, cap), Branch.NEVER - 1);
      self.proof = attacks ? least : all;
      self.disproof = attacks ? all : least;
    }
  }

  private boolean hasFailed(Branch branch) {
    return branch.looked && opponent(branch) == 0;
  }

  Branch best() {
    return branches[best];
  }

  /// Sets the limits within which the best branch stays the best, and this node within its own.
  void limit(Node next) {
    Branch branch = best();
    int margin =
        attacks
            ? Tune.PADD + secondBest * Tune.PEPS / 100
            : Tune.DADD + secondBest * Tune.DEPS / 100;
    int mover = Math.min(attacks ? proofLimit : disproofLimit, secondBest + margin);
    int opponent = Math.max((attacks ? disproofLimit : proofLimit) - others, opponent(branch) + 1);
    next.self = branch;
    next.proofLimit = (attacks ? mover : opponent) - branch.toll;
    next.disproofLimit = attacks ? opponent : mover;
  }

  /// Settles a position that has no moves.
  void end(boolean reached) {
    if (reached) {
      self.prove(0, 0, mayDrop ? hands.stillLacking(1, self.hands) : 0);
    } else {
      self.refute(Branch.FOREVER, attacks ? hands.stillLacking(0, self.hands) : self.hands);
    }
  }

  /// One branch wins for the side to move.
  private void win() {
    Branch chosen = best();
    if (attacks) {
      for (int i = 0; i < count; i++) {
        Branch branch = branches[i];
        if (!branch.looked) {
          look(branch);
        }
        chosen = branch.isProved() && length(branch) < length(chosen) ? branch : chosen;
      }
      self.prove(length(chosen), safeLength(chosen), bound(chosen));
    } else {
      self.refute(length(chosen), bound(chosen));
      inheritReturns(chosen);
    }
  }

  /// Every branch fails the side to move.
  private void lose() {
    long bound = mayDrop ? hands.stillLacking(attacks ? 0 : 1, self.hands) : 0;
    if (attacks) {
      self.refute(Branch.FOREVER, bound);
    } else {
      self.prove(0, 0, bound);
    }
    for (int i = 0; i < count; i++) {
      Branch branch = branches[i];
      if (attacks) {
        self.length = Math.min(self.length, length(branch));
        self.bound = hands.lower(self.bound, bound(branch));
        inheritReturns(branch);
      } else {
        self.length = Math.max(self.length, length(branch));
        self.safeLength = Math.max(self.safeLength, safeLength(branch));
        self.bound = hands.higher(self.bound, bound(branch));
      }
    }
  }

  /// A return to this very position is settled here: it is an escape on any path.
  private void inheritReturns(Branch branch) {
    if (branch.firstReturn < depth) {
      self.returnsTo(branch.firstReturn, Math.min(branch.lastReturn, depth - 1));
    }
  }

  private static int length(Branch branch) {
    return branch.length == Branch.FOREVER
        ? Branch.FOREVER
        : Math.min(branch.length + Play.cost(branch.move), Branch.FOREVER - 1);
  }

  /// The capture itself does as well as its trial, unless the piece in hand can do harm.
  private int safeLength(Branch branch) {
    int cost = Play.cost(branch.move);
    if (Play.isTrial(branch.move) && branch.safeLength > 0) {
      cost = hands == Hands.NONE ? Branch.FOREVER : 1;
    }
    return Math.min(branch.safeLength + cost, Branch.FOREVER);
  }

  private long bound(Branch branch) {
    return hands.before(branch.bound, branch.hands - self.hands);
  }
}
