package banjo.tsume.solver.resist;

import banjo.tsume.engine.MoveList;
import java.util.Arrays;

/// Depth-first proof-number search (df-pn): decides whether the goal can be forced from the present
/// position in so many plies. It always works where a proof or a refutation looks nearest.
final class Prover {
  /// The most plies that a search looks ahead, and the deepest that its path goes.
  static final int HORIZON = 4000;

  private static final long FIRST_SHARE = 10_000;

  private final Play play;
  private final int mated;
  private final Table table;
  private final Path path;
  private final MoveList moves = new MoveList();
  private Node[] nodes = {};
  private final Effort effort;

  /// @param mated the side that is to be mated
  /// @param memory in bytes
  Prover(Play play, int mated, long memory, Effort effort) {
    this.effort = effort;
    this.play = play;
    this.mated = mated;
    table = new Table(play.hands(), memory / 16 * 15);
    path = new Path(play.hands(), memory / 16);
  }

  /// What is known of the present position already.
  Branch recall(int plies) {
    Branch root = afresh(plies);
    table.read(root);
    return root;
  }

  /// Searches until the question is settled or a share of the work is done. It is left open at once
  /// if the effort is exhausted.
  Branch search(int plies, long share) {
    Branch root = recall(plies);
    return root.isOpen() && !effort.isExhausted() ? search(root, share, false) : root;
  }

  /// Searches like [#search], but stays with each move until it is settled. That refutes a length
  /// many times sooner, where nearly any defence will do and only one need be followed.
  Branch exhaust(int plies, long share) {
    Branch root = recall(plies);
    return root.isOpen() && !effort.isExhausted() ? search(root, share, true) : root;
  }

  /// Searches until the question is settled.
  ///
  /// @throws banjo.tsume.solver.Budget.Spent if that takes too long
  Branch settle(int plies) {
    for (long share = FIRST_SHARE; ; share *= 2) {
      Branch root = exhaust(plies, 4 * share);
      root = root.isOpen() ? search(plies, share) : root;
      if (!root.isOpen()) {
        return root;
      }
      if (effort.isExhausted()) {
        throw effort.giveUp();
      }
    }
  }

  /// Weighs the moves of a position anew, which may have been proved shorter since it was.
  Branch review(int plies) {
    return search(afresh(plies), 0, false);
  }

  /// Searches a position again whose proof has been forgotten in part.
  Branch reprove(int plies) {
    return search(afresh(plies), Effort.ANY, false);
  }

  private Branch afresh(int plies) {
    var root = new Branch();
    root.plies = plies;
    root.proof = 1;
    root.disproof = 1;
    root.depth = Branch.NOWHERE;
    play.identify(root);
    return root;
  }

  private Branch search(Branch root, long share, boolean dogged) {
    long end = effort.work() + share;
    boolean bounded = root.plies < HORIZON - 1;
    Node node = node(0);
    node.self = root;
    node.proofLimit = Branch.NEVER;
    node.disproofLimit = Branch.NEVER;
    enter(node, 0, bounded, dogged);
    for (int depth = 0; ; ) {
      Branch self = node.self;
      if (self.isOpen()
          && self.proof < node.proofLimit
          && self.disproof < node.disproofLimit
          && effort.work() < end
          && !effort.isExhausted()) {
        Node next = node(++depth);
        node.limit(next);
 if (dogged || (Tune.B > 0 && next.self.plies <= Tune.B)) { next.proofLimit = next.disproofLimit = Branch.NEVER; }
        node = next;
        play.make(node.self.move);
        enter(node, depth, bounded, dogged);
      } else {
        leave(node, dogged);
        if (depth == 0) {
          return root;
        }
        play.unmake();
        node = nodes[--depth];
        node.weigh();
      }
    }
  }

  private Node node(int depth) {
    if (depth == nodes.length) {
      nodes = Arrays.copyOf(nodes, depth + 1);
      nodes[depth] = new Node(play, table, path, depth);
    }
    return nodes[depth];
  }

  private void enter(Node node, int depth, boolean bounded, boolean dogged) {
    Branch self = node.self;
    node.workBefore = effort.work();
    self.depth = Math.min(self.depth, depth);
    path.push(self);
    moves.truncate(0);
    play.moves(moves);
    if (self.plies <= 1 && play.turn() != mated && mated == 1) {
      play.ruleOutMates(moves);
    }
    effort.spend((long) play.worlds() * (Effort.VISIT + moves.size()));
    node.dogged = dogged;
 node.expand(moves, bounded);
    if (moves.size() > 0) {
      node.weigh();
      if (Tune.TCA > 0 && node.old && self.isOpen()) {
        node.proofLimit = Math.max(node.proofLimit, self.proof + 1);
        node.disproofLimit = Math.max(node.disproofLimit, self.disproof + 1);
      }
    } else {
      node.end(play.turn() == mated && play.isMated());
    }
  }

  private void leave(Node node, boolean dogged) {
    Branch self = node.self;
    path.pop();
    if (self.isRefuted() && self.lastReturn >= 0) {
      path.keep(self);
    } else if (!dogged || !self.isOpen()) {
      table.write(self, effort.work() - node.workBefore);
    }
  }
}
