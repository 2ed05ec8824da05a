package banjo.tsume.solver.resist;

import banjo.tsume.engine.MoveList;
import banjo.tsume.solver.resist.Node.Manner;
import java.util.ArrayList;
import java.util.List;

/// Depth-first proof-number search (df-pn): decides whether the goal can be forced from the present
/// position in so many plies. It works where a proof or a refutation looks nearest. A search that
/// is broken off loses nothing, since the next one finds its way back through the [Table].
final class Prover {
  /// The most plies that a search looks ahead.
  static final int HORIZON = 4000;

  /// How much harder a position looks each time that it turns out to lead in a circle.
  private static final int CIRCLE_PENALTY = 2;

  /// Further on, a helper must try the likeliest mate first, as the leader does.
  private static final int SHUFFLED_PLIES = 8;

  private final Play play;
  private final int mated;
  private final Effort effort;
  private final Table table;
  private final Path path;
  private final long seed;
  private final MoveList moves = new MoveList();
  private final List<Node> nodes = new ArrayList<>();
  private final Branch circling = new Branch();

  /// @param mated the side that is to be mated
  /// @param seed 0, or a number by which a helper shuffles the attacker's first moves
  Prover(Play play, int mated, Table table, Path path, Effort effort, long seed) {
    this.play = play;
    this.mated = mated;
    this.effort = effort;
    this.table = table;
    this.path = path;
    this.seed = seed;
  }

  /// What is known of the present position already.
  Branch recall(int plies) {
    Branch root = afresh(plies);
    table.read(root);
    return root;
  }

  /// Searches until the question is settled, a share of the work is done, or the effort is
  /// exhausted.
  Branch search(int plies, long share) {
    return resume(plies, share, manner(plies));
  }

  /// Searches like [#search], but stays with each move until it is settled. That refutes a length
  /// many times sooner, since nearly any defence will do for that, and only one need be followed.
  Branch exhaust(int plies, long share) {
    return resume(plies, share, Manner.DOGGED);
  }

  /// Weighs the moves of a position anew, whatever is known of the position itself. They may have
  /// been proved shorter since it was, or have been forgotten.
  Branch review(int plies, long share) {
    return run(afresh(plies), share, manner(plies));
  }

  private static Manner manner(int plies) {
    return plies < HORIZON - 1 ? Manner.WITHIN_LENGTH : Manner.ANY_LENGTH;
  }

  private Branch afresh(int plies) {
    var root = new Branch();
    root.plies = plies;
    root.proof = 1;
    root.disproof = 1;
    play.identify(root);
    return root;
  }

  private Branch resume(int plies, long share, Manner manner) {
    Branch root = recall(plies);
    return root.isOpen() && !effort.isExhausted() ? run(root, share, manner) : root;
  }

  private Branch run(Branch root, long share, Manner manner) {
    long end = effort.work() + share;
    Node node = node(0);
    node.begin(root);
    enter(node, manner);
    for (int depth = 0; ; ) {
      if (node.isPromising() && effort.work() < end && !effort.isExhausted()) {
        Node next = node(++depth);
        node.descend(next);
        node = next;
        play.make(node.self.move);
        enter(node, manner);
      } else {
        leave(node, manner);
        if (depth == 0) {
          return root;
        }
        play.unmake();
        node = nodes.get(--depth);
        node.weigh();
      }
    }
  }

  private Node node(int depth) {
    if (depth == nodes.size()) {
      nodes.add(new Node(play, table, path, depth, depth < SHUFFLED_PLIES ? seed : 0));
    }
    return nodes.get(depth);
  }

  private void enter(Node node, Manner manner) {
    node.workBefore = effort.work();
    node.proofBefore = node.self.proof;
    path.push(node.self);
    play.moves(moves);
    effort.spend((long) play.worlds() * (Effort.VISIT + moves.size()));
    if (moves.size() == 0) {
      node.end(play.turn() == mated && play.isMated());
      return;
    }
    if (node.self.plies <= 1 && play.turn() != mated) {
      play.ruleOutMates(moves);
    }
    node.expand(moves, manner);
  }

  private void leave(Node node, Manner manner) {
    Branch self = node.self;
    long spent = effort.work() - node.workBefore;
    path.pop();
    if (self.isRefuted() && self.lastReturn >= 0) {
      // On other paths the position is still open.
      path.keep(self);
      circling.key = self.key;
      circling.hands = self.hands;
      circling.proof = Math.min(node.proofBefore + CIRCLE_PENALTY, Branch.NEVER - 1);
      circling.disproof = 1;
      table.write(circling, spent);
    } else if (!self.isOpen() || manner != Manner.DOGGED) {
      table.write(self, spent);
    }
  }
}
