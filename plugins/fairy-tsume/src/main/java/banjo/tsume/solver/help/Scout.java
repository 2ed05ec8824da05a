package banjo.tsume.solver.help;

import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Snapshot;
import banjo.tsume.engine.State;
import banjo.tsume.engine.StateCursor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One thread's part in a breadth-first search: goes to a position, and lists those two plies on.
final class Scout {
  private final State state;
  private final Referee referee;
  private final StateCursor cursor;
  private final MoveList stack = new MoveList();
  private final MoveList keys = new MoveList();

  /// Where the cursor is, as for a [Node].
  private @Nullable Snapshot base;

  private long first;
  private int made;

  /// A position, as up to two moves from a snapshot that it shares with its siblings.
  ///
  /// @param first 0 if there is no such move, and likewise `second`
  record Node(Snapshot base, long first, long second, long key, long parent) {}

  Scout(State start, boolean mustCheck) {
    state = start;
    referee = new Referee(state, mustCheck);
    cursor = new StateCursor(referee);
  }

  StateCursor goTo(Node node) {
    if (node.base() != base) {
      base = node.base();
      cursor.restore(base);
      made = 0;
    }
    boolean sibling = made == 2 && node.first() == first;
    for (; made > (sibling ? 1 : 0); made--) {
      cursor.unmake();
    }
    first = node.first();
    make(sibling ? 0 : first);
    make(node.second());
    return cursor;
  }

  private void make(long move) {
    if (move != 0) {
      cursor.make(move);
      made++;
    }
  }

  /// Adds the positions one ply on from the start.
  void open(List<Node> out) {
    Snapshot snapshot = new Snapshot(state);
    stack.truncate(0);
    referee.moves(stack);
    for (int i = 0; i < stack.size(); i++) {
      out.add(new Node(snapshot, 0, stack.get(i), state.keyAfter(stack.get(i)), 0));
    }
  }

  /// Adds the positions two plies on from a node, and stops short once there are more than `most`.
  ///
  /// @return whether the node is a mate
  boolean expand(Node node, List<Node> out, long most) {
    goTo(node);
    stack.truncate(0);
    referee.moves(stack);
    int replies = stack.size();
    Snapshot snapshot = null;
    for (int i = 0; i < replies && out.size() <= most; i++) {
      long reply = stack.get(i);
      int victim = state.make(reply);
      referee.moves(stack);
      keys.truncate(0);
      for (int j = replies; j < stack.size(); j++) {
        keys.add(state.keyAfter(stack.get(j)));
      }
      state.unmake(reply, victim);
      for (int j = 0; j < keys.size(); j++) {
        snapshot = snapshot == null ? new Snapshot(state) : snapshot;
        out.add(new Node(snapshot, reply, stack.get(replies + j), keys.get(j), node.key()));
      }
      stack.truncate(replies);
    }
    return replies == 0 && referee.isMated();
  }
}
