package banjo.alkkagi.view;

import banjo.alkkagi.match.Mode;
import banjo.alkkagi.match.Score;
import banjo.alkkagi.records.GameRecord;

/// The wins since the application started. Practice does not count.
final class Tally {
  private Score score = Score.ZERO;

  Score score() {
    return score;
  }

  void add(GameRecord finished) {
    count(finished, 1);
  }

  void takeBack(GameRecord finished) {
    count(finished, -1);
  }

  private void count(GameRecord finished, int wins) {
    if (finished.match().mode() != Mode.PRACTICE) {
      score = score.plus(finished.game().result().orElseThrow().winner(), wins);
    }
  }
}
