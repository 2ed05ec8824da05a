package banjo.tsume.solver.help;

import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Move;
import banjo.tsume.solver.Replay;
import banjo.tsume.solver.help.Tally.Fork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Reads lines off the graph of solutions. Each goes through a [Replay].
final class Lines {
  private final Cursor plain;
  private final Codec codec;
  private final Map<Long, Move> spelled = new HashMap<>();
  private final Fork[] path;
  private final int[] choices;
  private final Move[] line;

  /// The number of moves that `plain` has made, which are the first of `line`.
  private int made;

  /// The moves that have been found legal, each as a position's digest plus the move.
  private final Set<Long> replayed = new HashSet<>();

  Lines(Worlds start, boolean mustCheck, Fork root, int plies) {
    plain = Cursor.plain(start, mustCheck);
    codec = new Codec(start.rules());
    path = new Fork[plies + 1];
    path[0] = root;
    choices = new int[plies];
    line = new Move[plies];
  }

  /// The first lines, at most so many.
  List<List<Move>> first(int most) {
    var lines = new ArrayList<List<Move>>();
    Arrays.fill(choices, 0);
    for (int from = 0; lines.size() < most && path[0].lines().signum() > 0; ) {
      lines.add(follow(from, false));
      from = choices.length - 1;
      for (; from >= 0 && ++choices[from] == path[from].size(); from--) {
        choices[from] = 0;
      }
      if (from < 0) {
        break;
      }
    }
    return lines;
  }

  /// The last line, which differs from the first as early as any does.
  List<Move> last() {
    return follow(0, true);
  }

  private List<Move> follow(int from, boolean lastChoices) {
    for (; made > from; made--) {
      plain.unmake();
    }
    for (; made < line.length; made++) {
      int choice = lastChoices ? path[made].size() - 1 : choices[made];
      long move = path[made].move(choice);
      Replay.confirm(!replayed.add(plain.key() + move) || plain.allows(move));
      plain.make(move);
      path[made + 1] = path[made].next(choice);
      line[made] = spelled.computeIfAbsent(move, codec::move);
    }
    Replay.confirm(plain.isMated());
    return List.of(line);
  }
}
