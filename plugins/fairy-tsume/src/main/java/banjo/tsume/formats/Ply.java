package banjo.tsume.formats;

import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// A point in a tree of moves. The root stands for the diagram, and has no move. One thread builds
/// a tree; after that any may read it. A line can be very long, so walk it with a loop.
public final class Ply {
  private final @Nullable Ply parent;
  private final @Nullable Move move;
  private final @Nullable Retraction retraction;
  private final int number;
  private final List<Ply> children = new ArrayList<>(1);
  private String comment = "";
  private String bookmark = "";
  private @Nullable Duration time;
  private @Nullable Ending ending;
  private @Nullable Text fault;
  private boolean endsFirst;

  private Ply(@Nullable Ply parent, @Nullable Move move, @Nullable Retraction retraction) {
    this.parent = parent;
    this.move = move;
    this.retraction = retraction;
    this.number = parent == null ? 0 : parent.number + 1;
  }

  /// A new tree with no moves.
  public static Ply root() {
    return new Ply(null, null, null);
  }

  /// The ply before, or null at the root.
  public @Nullable Ply parent() {
    return parent;
  }

  /// The move, in its forward spelling even if it is taken back. The root has none.
  public Move move() {
    return Objects.requireNonNull(move, "The root has no move");
  }

  /// The move if it is played forward; null at the root and where a move is taken back.
  public @Nullable Move played() {
    return retraction == null ? move : null;
  }

  /// The retraction, if the move is taken back rather than played.
  public Optional<Retraction> retraction() {
    return Optional.ofNullable(retraction);
  }

  /// How many plies from the diagram this is.
  public int number() {
    return number;
  }

  /// The main continuation: the first, unless play ended here and every other is a variation.
  public Optional<Ply> next() {
    return endsFirst || children.isEmpty() ? Optional.empty() : Optional.of(children.getFirst());
  }

  /// How many plies follow this one, on every line.
  public int size() {
    int size = 0;
    var waiting = new ArrayDeque<>(children);
    for (; !waiting.isEmpty(); size++) {
      waiting.addAll(waiting.pop().children);
    }
    return size;
  }

  /// The continuations, the main one first.
  public List<Ply> children() {
    return Collections.unmodifiableList(children);
  }

  /// The remark on the position after the move, or the empty string.
  public String comment() {
    return comment;
  }

  /// The name under which this point is bookmarked, or the empty string.
  public String bookmark() {
    return bookmark;
  }

  /// How long the player thought.
  public Optional<Duration> time() {
    return Optional.ofNullable(time);
  }

  /// How play ended here, if it did.
  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  /// Why the move is illegal, if a reader found that it is.
  public Optional<Text> fault() {
    return Optional.ofNullable(fault);
  }

  /// The position after this ply, given the one before it. An illegal move is carried out too.
  public Game apply(Game before) throws Illegal {
    return retraction == null ? before.force(move()) : before.retract(retraction);
  }

  /// The main continuations from here to the end, without this ply.
  public List<Ply> mainLine() {
    var line = new ArrayList<Ply>();
    for (Optional<Ply> ply = next(); ply.isPresent(); ply = ply.get().next()) {
      line.add(ply.get());
    }
    return line;
  }

  /// The play that leads from the diagram to here.
  public Solution path() {
    var retracted = new ArrayList<Retraction>();
    var moves = new ArrayList<Move>();
    for (Ply ply = this; ply.parent != null; ply = ply.parent) {
      if (ply.retraction == null) {
        moves.add(ply.move());
      } else {
        retracted.add(ply.retraction);
      }
    }
    return new Solution(retracted.reversed(), moves.reversed());
  }

  /// Adds a line of play from here, sharing the plies that the tree has already, and gives its end.
  public Ply merge(Solution line) {
    Ply ply = this;
    for (Retraction back : line.retracted()) {
      ply = ply.child(back.move(), back);
    }
    for (Move forward : line.moves()) {
      ply = ply.child(forward, null);
    }
    return ply;
  }

  private Ply child(Move next, @Nullable Retraction back) {
    for (Ply child : children) {
      if (next.equals(child.move) && Objects.equals(back, child.retraction)) {
        return child;
      }
    }
    return add(next, back);
  }

  /// Adds a continuation, even if there is one with the same move.
  Ply add(Move next, @Nullable Retraction back) {
    var child = new Ply(this, next, back);
    children.add(child);
    return child;
  }

  public void setComment(String comment) {
    this.comment = comment;
  }

  void setBookmark(String bookmark) {
    this.bookmark = bookmark;
  }

  void setTime(Duration time) {
    this.time = time;
  }

  void setEnding(Ending ending) {
    this.ending = ending;
    endsFirst |= children.isEmpty();
  }

  void setFault(Text fault) {
    this.fault = fault;
  }
}
