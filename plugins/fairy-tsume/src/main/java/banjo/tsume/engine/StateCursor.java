package banjo.tsume.engine;

/// A cursor over one position in which nothing is hidden.
public final class StateCursor implements Cursor {
  private final Referee referee;
  private final State state;

  /// Each move made, followed by its victim.
  private final MoveList made = new MoveList();

  public StateCursor(Referee referee) {
    this.referee = referee;
    state = referee.state();
  }

  public Referee referee() {
    return referee;
  }

  public State state() {
    return state;
  }

  /// Starts afresh from another position.
  public void restore(Snapshot snapshot) {
    made.truncate(0);
    snapshot.restore(state);
  }

  @Override
  public boolean isCostly() {
    return false;
  }

  @Override
  public boolean allows(long move) {
    return referee.allows(move);
  }

  @Override
  public boolean holdsAny(int side) {
    return state.held[side] != 0;
  }

  @Override
  public int turn() {
    return state.turn;
  }

  @Override
  public void moves(MoveList out) {
    referee.moves(out);
  }

  @Override
  public void mates(MoveList out) {
    referee.mates(out);
  }

  @Override
  public void make(long move) {
    made.add(move);
    made.add(state.make(move));
  }

  @Override
  public void unmake() {
    int top = made.size() - 2;
    state.unmake(made.get(top), (int) made.get(top + 1));
    made.truncate(top);
  }

  @Override
  public boolean isMated() {
    return referee.isMated();
  }

  @Override
  public long key() {
    return state.key();
  }
}
