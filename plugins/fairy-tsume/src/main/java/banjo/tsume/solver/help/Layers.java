package banjo.tsume.solver.help;

import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.Snapshot;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.solver.Budget;
import banjo.tsume.solver.help.Scout.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A breadth-first search, two plies a layer. In every layer the side to be mated is to move. Each
/// position is met once, at its least distance, so the work follows the number of positions and not
/// that of lines.
final class Layers implements Frontier {
  /// Threads list the children of a batch chunk by chunk; then one thread sifts them in order.
  private static final int BATCH = 2048;

  private static final int CHUNK = 16;
  private static final int NODE_BYTES = 56;

  private final Worlds start;
  private final boolean mustCheck;
  private final Budget budget;
  private final Crew crew;
  private final @Nullable Scout[] scouts;
  private final Digests seen = new Digests();
  private final Trail trail = new Trail();
  private List<Node> layer = new ArrayList<>();
  private long layerBytes;
  private int depth;
  private volatile boolean mateSeen;

  /// Keeps the compiler from dropping the reads that warm the cache.
  @SuppressWarnings("unused")
  private long touched;

  /// @param mated the side to be mated
  Layers(Worlds start, boolean mustCheck, int mated, Budget budget, Crew crew) {
    this.start = start;
    this.mustCheck = mustCheck;
    this.budget = budget;
    this.crew = crew;
    scouts = new Scout[crew.size()];
    var first = new ArrayList<Node>();
    if (start.turn() == mated) {
      State state = start.visible();
      first.add(new Node(new Snapshot(state), 0, 0, state.key(), 0));
    } else {
      scout(0).open(first);
      depth = 1;
    }
    sift(first, layer, depth);
    trail.endLayer();
  }

  /// Each thread makes its own, so that no two share a line of the cache.
  private Scout scout(int member) {
    Scout scout = scouts[member];
    if (scout == null) {
      scout = new Scout(start.visible(), mustCheck);
      scouts[member] = scout;
    }
    return scout;
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  public int size() {
    return layer.size();
  }

  @Override
  public Cursor at(int member, int index) {
    return scout(member).goTo(layer.get(index));
  }

  @Override
  public void mark(List<Integer> indexes, int left, Route route) {
    keepOnly(indexes.stream().map(layer::get));
    trail.mark(route, left);
  }

  private void keepOnly(Stream<Node> nodes) {
    var wanted = new Digests();
    nodes.forEach(node -> wanted.add(node.key(), 0));
    trail.keepOnly(wanted);
  }

  /// Goes to the next layer, if this one has no mate and there is room. Otherwise it stays, and
  /// cannot go on.
  boolean advance() {
    var next = new ArrayList<Node>();
    long nextBytes = 0;
    for (int from = 0; from < layer.size(); from += BATCH) {
      List<List<Node>> chunks = expand(layer.subList(from, Math.min(from + BATCH, layer.size())));
      if (mateSeen) {
        return false;
      }
      int children = 0;
      for (List<Node> chunk : chunks) {
        children += chunk.size();
      }
      if (!hasRoom(nextBytes, children)) {
        return false;
      }
      for (List<Node> chunk : chunks) {
        nextBytes += sift(chunk, next, depth + 2);
      }
    }
    trail.endLayer();
    layer = next;
    layerBytes = nextBytes;
    depth += 2;
    return true;
  }

  private List<List<Node>> expand(List<Node> batch) {
    var chunks = new ArrayList<List<Node>>();
    for (int from = 0; from < batch.size(); from += CHUNK) {
      chunks.add(List.of());
    }
    crew.run(
        chunks.size(),
        (member, chunk) -> {
          Scout scout = scout(member);
          var children = new ArrayList<Node>(4 * CHUNK);
          int end = Math.min((chunk + 1) * CHUNK, batch.size());
          for (int i = chunk * CHUNK; i < end; i++) {
            if (scout.expand(batch.get(i), children)) {
              mateSeen = true;
            }
          }
          chunks.set(chunk, children);
        });
    budget.spend(batch.size());
    return chunks;
  }

  private boolean hasRoom(long nextBytes, int children) {
    long room = budget.limits().memory() / 8 * 7 - layerBytes - nextBytes - seen.bytes(children);
    if (trail.bytes() > room) {
      keepOnly(layer.stream());
      // With less slack, the trail would soon have to be thinned again.
      return trail.bytes() + budget.limits().memory() / 32 <= room;
    }
    return true;
  }

  /// Adds the children that are new to a layer, and notes every step into that layer.
  ///
  /// @return the memory that they take
  private long sift(List<Node> children, List<Node> into, int distance) {
    long sum = 0;
    for (int i = 0; i < children.size(); i++) {
      sum += seen.touch(children.get(i).key());
    }
    touched = sum;
    // An older layer with the same stamp only adds a step that leads nowhere.
    int stamp = distance / 2 & Digests.STAMPS;
    long bytes = 0;
    Snapshot base = null;
    for (int i = 0; i < children.size(); i++) {
      Node child = children.get(i);
      int before = seen.add(child.key(), stamp);
      if (before == Digests.ABSENT) {
        into.add(child);
        bytes += NODE_BYTES + (child.base() == base ? 0 : child.base().bytes());
        base = child.base();
      }
      if (before == Digests.ABSENT || before == stamp) {
        trail.add(child.key(), child.parent());
      }
    }
    return bytes;
  }
}
