package banjo.alkkagi.match;

import banjo.alkkagi.physics.Shot;
import banjo.alkkagi.physics.Timeline;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// A game at a moment of rest. It remembers the game before it, which is all that undo, replays and
/// records need.
public final class Game {
  private final Board board;
  private final Rules rules;
  private final List<Stone> stones;
  private final Side turn;
  private final int flicks;
  private final @Nullable Result result;
  private final @Nullable Game previous;
  private final @Nullable Flick flick;

  /// A game before its first flick.
  public Game(Board board, Rules rules, List<Stone> stones, Side first) {
    this.board = board;
    this.rules = rules;
    this.stones = List.copyOf(stones);
    turn = first;
    flicks = 0;
    result = null;
    previous = null;
    flick = null;
  }

  private Game(
      Game previous,
      @Nullable Flick flick,
      List<Stone> stones,
      Side turn,
      @Nullable Result result) {
    board = previous.board;
    rules = previous.rules;
    flicks = previous.flicks + (flick == null ? 0 : 1);
    this.previous = previous;
    this.flick = flick;
    this.stones = stones;
    this.turn = turn;
    this.result = result;
  }

  /// The game after a flick by the owner of a stone that is on the board.
  public Game play(Shot shot) {
    Timeline timeline = Timeline.of(board, stones, shot);
    var played = new Flick(stones.get(shot.stone()).side(), shot, timeline);
    List<Stone> after = timeline.after();
    var referee = new Referee(rules, played, flicks + 1, after);
    return new Game(this, played, after, referee.nextToMove(), referee.result().orElse(null));
  }

  /// The game after the side to move has resigned.
  public Game resign() {
    return new Game(this, null, stones, turn, Referee.resignation(rules, turn));
  }

  /// Whether it ended by resignation.
  public boolean resigned() {
    return previous != null && flick == null;
  }

  /// The game before the last flick or the resignation.
  public Optional<Game> previous() {
    return Optional.ofNullable(previous);
  }

  /// The flick that led here from [#previous].
  public Optional<Flick> flick() {
    return Optional.ofNullable(flick);
  }

  /// The game at its start, and after each flick.
  public List<Game> history() {
    var history = new ArrayList<Game>();
    for (Game game = this; game != null; game = game.previous) {
      if (!game.resigned()) {
        history.add(game);
      }
    }
    return List.copyOf(history.reversed());
  }

  /// The board.
  public Board board() {
    return board;
  }

  /// The house rules.
  public Rules rules() {
    return rules;
  }

  /// Every stone, those that are out included.
  public List<Stone> stones() {
    return stones;
  }

  /// The indices of a side's stones that are on the board.
  public List<Integer> standing(Side side) {
    return IntStream.range(0, stones.size())
        .filter(i -> stones.get(i).side() == side && !stones.get(i).out())
        .boxed()
        .toList();
  }

  /// Whether it can go on: it is undecided, and both sides have stones.
  public boolean playable() {
    return result == null && !standing(Side.BLACK).isEmpty() && !standing(Side.WHITE).isEmpty();
  }

  /// The side to move.
  public Side turn() {
    return turn;
  }

  /// How many flicks have been played.
  public int flicks() {
    return flicks;
  }

  /// How it ended, if it has.
  public Optional<Result> result() {
    return Optional.ofNullable(result);
  }
}
