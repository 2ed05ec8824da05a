package banjo.tsume.solver.resist;

import banjo.tsume.engine.MoveList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Finds lines of best play in a position whose exact length is known.
final class Lines {
  /// How many lines are tried for one that leaves nothing in the attacker's hand.
  private static final int TRIES = 200;

  private final Play play;
  private final Examiner examiner;
  private final MoveList played = new MoveList();
  private long[] found = {};
  private int tries;

  Lines(Play play, Examiner examiner) {
    this.play = play;
    this.examiner = examiner;
  }

  /// The moves that achieve the length: the attacker's quickest, or the defender's longest.
  long[] best(int plies) {
    return Arrays.stream(examiner.moves())
        .filter(move -> plies > 0 && examiner.isBest(move, plies))
        .map(Play::plain)
        .toArray();
  }

  /// The main line. As tradition has it, that is one which uses up the attacker's hand, if one
  /// does.
  long[] main(int plies) {
    return beginning(new long[0], plies, TRIES);
  }

  /// A line for each other way of the attacker's to go on from the main line. As tradition has it,
  /// the mating move of a longer problem is free.
  List<long[]> duals(long[] main) {
    var duals = new ArrayList<long[]>();
    int ply = 0;
    try {
      for (; ply < Math.max(main.length - 1, Math.min(main.length, 1)); ply++) {
        int left = main.length - ply;
        if (play.turn() == 0) {
          for (long move : best(left)) {
            if (move != main[ply]) {
              long[] start = Arrays.copyOf(main, ply + 1);
              start[ply] = move;
              examiner.after(move, () -> duals.add(beginning(start, left - 1, 1)));
            }
          }
        }
        play.make(main[ply]);
      }
    } finally {
      for (; ply > 0; ply--) {
        play.unmake();
      }
    }
    return duals;
  }

  private long[] beginning(long[] start, int plies, int allowed) {
    played.truncate(0);
    Arrays.stream(start).forEach(played::add);
    found = new long[0];
    tries = allowed;
    extend(plies);
    return found;
  }

  /// Goes on from the moves played, and says whether the choice is made.
  private boolean extend(int plies) {
    if (plies == 0) {
      boolean clean = !play.attackerHoldsPieces();
      found = clean || found.length == 0 ? played.toArray() : found;
      return clean || --tries == 0;
    }
    for (long move : examiner.moves()) {
      if (examiner.isBest(move, plies)) {
        played.add(Play.plain(move));
        if (examiner.after(Play.plain(move), () -> extend(plies - 1))) {
          return true;
        }
        played.truncate(played.size() - 1);
      }
    }
    return false;
  }
}
