package banjo.tsume.solver.help;

import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.Snapshot;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.solver.Budget;
import banjo.tsume.solver.Crew;
import banjo.tsume.solver.help.Scout.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A breadth-first search, two plies a layer. In every layer the side to be mated is to move. Each
/// position is met once, at its least distance, so the work follows the number of positions and not
/// that of lines.
final class Layers implements Frontier {
  /// How many positions are shared out at a time. Their children wait in memory to be sifted.
  private static final int BATCH = 2048;

  private static final int NODE_BYTES = 56;

  /// A chunk with more children than this takes long enough to look at the clock within it.
  private static final int MANY_CHILDREN = 4096;

  private final Budget budget;
  private final Crew crew;
  private final PerMember<Scout> scouts;

  /// How many children a chunk may have. On a large board one position can have millions.
  private final long mostChildren;

  private final Digests seen = new Digests();
  private final Trail trail = new Trail();
  private List<Node> layer = new ArrayList<>();
  private List<Node> next = new ArrayList<>();
  private long layerBytes;
  private long nextBytes;
  private int depth;

  /// How many chunks of the batch in hand have been sifted.
  private int sifted;

  /// Whether the present layer is the last: it has a mate, or the next does not fit.
  private volatile boolean last;

  /// Keeps the compiler from dropping the reads that warm the cache.
  @SuppressWarnings("unused")
  private long touched;

  /// @param mated the side to be mated
  Layers(Worlds start, boolean mustCheck, int mated, Budget budget, Crew crew) {
    this.budget = budget;
    this.crew = crew;
    scouts = new PerMember<>(crew, () -> new Scout(start.visible(), mustCheck));
    mostChildren = budget.limits().memory() / 16 / crew.size() / NODE_BYTES;
    var first = new ArrayList<Node>();
    if (start.turn() == mated) {
      State state = start.visible();
      first.add(new Node(new Snapshot(state), 0, 0, state.key(), 0));
    } else {
      scouts.of(0).open(first);
    }
    depth = start.turn() == mated ? -2 : -1;
    sift(first);
    endLayer();
  }

  /// Each thread makes its own, so that no two share a line of the cache.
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
    return scouts.of(member).goTo(layer.get(index));
  }

  @Override
  public void mark(List<Integer> indexes, int left, Route route) {
    trail.keepOnly(keys(indexes.stream().map(layer::get)));
    trail.mark(route, left);
  }

  private static Digests keys(Stream<Node> nodes) {
    var keys = new Digests();
    nodes.forEach(node -> keys.add(node.key(), 0));
    return keys;
  }

  /// Goes to the next layer, if this one has no mate and there is room. Otherwise it stays, and
  /// cannot go on.
  boolean advance() {
    for (int from = 0; from < layer.size() && !last; from += BATCH) {
      expand(layer.subList(from, Math.min(from + BATCH, layer.size())));
    }
    if (last) {
      next = List.of();
      return false;
    }
    endLayer();
    return true;
  }

  private void endLayer() {
    trail.endLayer();
    layer = next;
    layerBytes = nextBytes;
    next = new ArrayList<>(layer.size());
    nextBytes = 0;
    depth += 2;
    if (trail.isDueForThinning()) {
      trail.thin(keys(layer.stream()));
    }
  }

  /// All threads list children, chunk by chunk. The first also sifts the finished chunks, in order,
  /// so that the layers are the same for any number of threads.
  private void expand(List<Node> batch) {
    int size = Math.clamp(batch.size() / (12 * crew.size()), 4, 32);
    var chunks = new AtomicReferenceArray<@Nullable List<Node>>(Math.ceilDiv(batch.size(), size));
    sifted = 0;
    crew.run(
        chunks.length(),
        (member, chunk) -> {
          int end = Math.min((chunk + 1) * size, batch.size());
          chunks.setRelease(chunk, children(scouts.of(member), batch, chunk * size, end));
          if (member == 0) {
            siftFinished(chunks);
          }
        });
    siftFinished(chunks);
    budget.spend(batch.size());
  }

  private List<Node> children(Scout scout, List<Node> batch, int from, int to) {
    var children = new ArrayList<Node>(4 * (to - from));
    for (int i = from; i < to && !last; i++) {
      if (scout.expand(batch.get(i), children, mostChildren) || children.size() > mostChildren) {
        last = true;
      }
      if (children.size() > MANY_CHILDREN) {
        budget.spend(0);
      }
    }
    return children;
  }

  private void siftFinished(AtomicReferenceArray<@Nullable List<Node>> chunks) {
    for (; sifted < chunks.length() && !last; sifted++) {
      List<Node> children = chunks.getAcquire(sifted);
      if (children == null) {
        return;
      }
      if (hasRoom(children.size())) {
        sift(children);
        chunks.setRelease(sifted, List.of());
      } else {
        last = true;
      }
    }
  }

  private boolean hasRoom(int children) {
    long room = budget.limits().memory() / 8 * 7 - layerBytes - nextBytes - seen.bytes(children);
    if (trail.bytes() > room) {
      trail.keepOnly(keys(layer.stream()));
      // With less slack, the trail would soon have to be thinned again.
      return trail.bytes() + budget.limits().memory() / 32 <= room;
    }
    return true;
  }

  /// Adds the children that are new to the next layer, and notes every step into that layer.
  private void sift(List<Node> children) {
    long sum = 0;
    for (int i = 0; i < children.size(); i++) {
      sum += seen.touch(children.get(i).key());
    }
    touched = sum;
    // An older layer with the same stamp only adds a step that leads nowhere.
    int stamp = (depth >> 1) & Digests.STAMPS;
    Snapshot base = null;
    for (int i = 0; i < children.size(); i++) {
      Node child = children.get(i);
      int before = seen.add(child.key(), stamp);
      if (before == Digests.ABSENT) {
        next.add(child);
        nextBytes += NODE_BYTES + (child.base() == base ? 0 : child.base().bytes());
        base = child.base();
      }
      if (before == Digests.ABSENT || before == stamp) {
        trail.add(child.key(), child.parent());
      }
    }
  }
}
