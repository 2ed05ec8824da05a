package banjo.tsume.engine;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/// Compares every shortcut with plain make-and-test in one position. It holds the engine to its
/// word, and a rule to its promise to keep no state.
public final class Audit {
  private final State state;
  private final Referee quick;
  private final Referee plain;

  /// What disagrees.
  public enum Subject {
    CHECK,
    MOVES,
    MATES,
    UNMAKE
  }

  /// A disagreement.
  ///
  /// @param move the move that shows it, as a [Ply], or 0
  public record Discrepancy(Subject subject, long move) {}

  private Audit(State state, boolean mustCheck) {
    this.state = state.copy();
    quick = new Referee(this.state, mustCheck);
    plain = Referee.plain(this.state, mustCheck);
  }

  /// The first disagreement in a position, if there is one.
  public static Optional<Discrepancy> of(State state, boolean mustCheck) {
    return new Audit(state, mustCheck).run();
  }

  private Optional<Discrepancy> run() {
    if (quick.inCheck(0) != plain.inCheck(0)
        || quick.inCheck(1) != plain.inCheck(1)
        || quick.isMated() != plain.isMated()) {
      return Optional.of(new Discrepancy(Subject.CHECK, 0));
    }
    long[] moves = sorted(plain::moves);
    long[] mates = Arrays.stream(moves).filter(this::mates).toArray();
    return differ(Subject.MOVES, moves, sorted(quick::moves))
        .or(() ->
            differ(
                Subject.MOVES,
                sorted(out -> plain.legal(out, true)),
                sorted(out -> quick.legal(out, true))))
        .or(() ->
            differ(Subject.MOVES, moves, Arrays.stream(moves).filter(quick::allows).toArray()))
        .or(() -> differ(Subject.MATES, mates, sorted(quick::mates)))
        .or(() ->
            differ(Subject.UNMAKE, moves, Arrays.stream(moves).filter(this::undoes).toArray()));
  }

  private boolean mates(long move) {
    int victim = state.make(move);
    boolean mated = plain.isMated();
    state.unmake(move, victim);
    return mated;
  }

  /// Whether a move's digest is foreseen, and both ways back restore the position.
  private boolean undoes(long move) {
    var before = new Snapshot(state);
    long key = state.key();
    long foreseen = state.keyAfter(move);
    int victim = state.make(move);
    State restored = state.copy();
    before.restore(restored);
    boolean agrees = state.key() == foreseen && restored.key() == key;
    state.unmake(move, victim);
    return agrees && state.key() == key && before.isOf(state);
  }

  private static long[] sorted(Consumer<MoveList> lister) {
    var list = new MoveList();
    lister.accept(list);
    return Arrays.stream(list.toArray()).sorted().toArray();
  }

  private static Optional<Discrepancy> differ(Subject subject, long[] right, long[] found) {
    int at = Arrays.mismatch(right, found);
    if (at < 0) {
      return Optional.empty();
    }
    var both = LongStream.concat(Arrays.stream(right).skip(at), Arrays.stream(found).skip(at));
    return Optional.of(new Discrepancy(subject, both.min().orElseThrow()));
  }
}
