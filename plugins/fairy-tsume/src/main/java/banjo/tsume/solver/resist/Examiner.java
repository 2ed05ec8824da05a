package banjo.tsume.solver.resist;

import banjo.tsume.engine.MoveList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;

/// Answers exact questions about the present position, or throws [banjo.tsume.solver.Budget.Spent].
///
/// The [Prover] takes an interposition as futile whenever its trial mates in the plies that are
/// left. That keeps its search simple, and its lengths are never too long. But the rule asks for a
/// mate no longer than before, so where a proof leans on a trial, some defence that counts must
/// really take all those plies. That is checked here.
final class Examiner {
  private static final int ANSWER_BYTES = 96;

  private final Play play;
  private final Team team;
  private final Effort effort;

  /// A captor that is reborn with check can be blocked again, once for each hand that the defender
  /// could be left with. That is tens of thousands of answers.
  private final long mostAnswers;

  private final Map<Question, Boolean> answers = new HashMap<>();

  private record Question(long key, long hands, int plies) {}

  /// @param memory in bytes
  Examiner(Play play, Team team, Effort effort, long memory) {
    mostAnswers = memory / ANSWER_BYTES;
    this.play = play;
    this.team = team;
    this.effort = effort;
  }

  /// Whether the goal can be forced in at most so many plies.
  boolean within(int plies) {
    if (plies < 0) {
      return false;
    }
    Branch known = team.settle(plies);
    if (known.isRefuted() || known.safeLength <= plies) {
      return known.isProved();
    }
    var question = new Question(known.key, known.hands, plies);
    Boolean answer = answers.get(question);
    if (answer == null) {
      if (effort.isExhausted()) {
        throw effort.giveUp();
      }
      if (answers.size() >= mostAnswers) {
        answers.clear();
      }
      // Where captured pieces are reborn, trials can lead back here.
      answers.put(question, false);
      answer = play.turn() == 0 ? someMoveWins(plies) : everyDefenceLoses(plies);
      answers.put(question, answer);
    }
    return answer;
  }

  private boolean someMoveWins(int plies) {
    long[] moves = moves();
    // A move that has been proved is far cheaper to ask about than one that must be refuted.
    return Arrays.stream(moves).anyMatch(move -> known(move, plies).isProved() && wins(move, plies))
        || Arrays.stream(moves).anyMatch(move -> wins(move, plies));
  }

  private boolean everyDefenceLoses(int plies) {
    boolean leans = false;
    for (long move : moves()) {
      if (!wins(move, plies)) {
        if (!passesTrial(move, plies)) {
          return false;
        }
        leans = true;
      }
    }
    return !leans || lasts(plies) || within(plies - 2);
  }

  /// Whether the goal can be forced in so many plies, beginning with this move, if it is counted.
  boolean wins(long move, int plies) {
    return plies > 0 && after(Play.plain(move), () -> within(plies - 1));
  }

  private boolean passesTrial(long move, int plies) {
    return Play.blocks(move)
        && plies >= 0
        && after(
            move,
            () ->
                Arrays.stream(moves())
                    .filter(Play::isTrial)
                    .anyMatch(trial -> after(trial, () -> within(plies))));
  }

  /// Whether a defence that counts takes exactly so many plies.
  private boolean lasts(int plies) {
    return plies == 0 || Arrays.stream(moves()).anyMatch(move -> holdsOut(move, plies));
  }

  private boolean holdsOut(long move, int plies) {
    if (!wins(move, plies) || wins(move, plies - 2)) {
      return false;
    }
    for (int fewer = plies - 2; passesTrial(move, fewer); fewer -= 2) {
      if (lasts(fewer)) {
        return false;
      }
    }
    return true;
  }

  /// Whether a move is among the best, in a position that takes exactly so many plies.
  boolean isBest(long move, int plies) {
    return play.turn() == 0 ? wins(move, plies) : holdsOut(move, plies);
  }

  /// A defence that escapes, in a position where the goal cannot be forced in so many plies. After
  /// a short search, the one that is known to escape for longest is preferred.
  OptionalLong escape(int plies) {
    long[] moves =
        Arrays.stream(moves())
            .boxed()
            .sorted((one, other) -> escapesFor(other, plies) - escapesFor(one, plies))
            .mapToLong(Long::longValue)
            .toArray();
    return LongStream.concat(
            Arrays.stream(moves).filter(move -> !passesTrial(move, plies)), Arrays.stream(moves))
        .filter(move -> !wins(move, plies))
        .map(Play::plain)
        .findFirst();
  }

  private int escapesFor(long move, int plies) {
    Branch known = known(move, plies);
    return known.isRefuted() && team.isRepeatable() ? known.length : -1;
  }

  /// What is known, without a search, of the position after a move.
  Branch known(long move, int plies) {
    play.make(move);
    Branch known = team.leader().recall(plies - Play.cost(move));
    play.unmake();
    known.move = move;
    return known;
  }

  long[] moves() {
    var moves = new MoveList();
    play.moves(moves);
    return moves.toArray();
  }

  /// Asks about the position after a move, and comes back whatever happens.
  boolean after(long move, BooleanSupplier question) {
    play.make(move);
    try {
      return question.getAsBoolean();
    } finally {
      play.unmake();
    }
  }
}
