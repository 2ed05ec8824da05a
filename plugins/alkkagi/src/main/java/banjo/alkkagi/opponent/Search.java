package banjo.alkkagi.opponent;

import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Game;
import banjo.api.alkkagi.Stone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/// Looks for the best flick for the side to move. It tries a fixed number of flicks rather than for
/// a fixed time, so that a seed gives the same game on every machine.
final class Search {
  /// With twenty stones or fewer, every stone is tried at every target. A fuller board makes each
  /// try dearer, and gets fewer in proportion.
  private static final int PAIRS_TIMES_STONES = 100 * 20;

  private static final int SHORTLIST = 40;

  private final Game game;
  private final Level level;
  private final Random random;

  /// A flick, and what it is expected to lead to.
  record Option(Aim aim, double worth) {}

  private record Pair(int own, int target, double squaredDistance) {}

  Search(Game game, Level level, Random random) {
    this.game = game;
    this.level = level;
    this.random = random;
  }

  static double squaredDistance(Stone a, Stone b) {
    double dx = a.place().x() - b.place().x();
    double dy = a.place().y() - b.place().y();
    return dx * dx + dy * dy;
  }

  /// Tries each candidate once as it is meant, and the most promising again as they may come out.
  Option best() {
    Comparator<Option> byWorth = Comparator.comparingDouble(Option::worth);
    return candidates().stream()
        .map(aim -> new Option(aim, worth(aim)))
        .sorted(byWorth.reversed())
        .limit(Math.clamp(SHORTLIST * 26L / game.stones().size(), 1, SHORTLIST))
        .map(option -> new Option(option.aim(), expected(option)))
        .max(byWorth)
        .orElseThrow();
  }

  private double worth(Aim aim) {
    return Appraisal.of(game.play(aim.shot(game.board())), game.turn());
  }

  private double expected(Option option) {
    double sum = option.worth();
    for (int i = 0; i < level.rehearsals(); i++) {
      sum += worth(level.slipped(option.aim(), random));
    }
    return sum / (level.rehearsals() + 1);
  }

  private List<Aim> candidates() {
    var pairs = new ArrayList<Pair>();
    List<Stone> stones = game.stones();
    List<Integer> targets = game.standing(game.turn().other());
    for (int own : game.standing(game.turn())) {
      for (int target : targets) {
        pairs.add(new Pair(own, target, squaredDistance(stones.get(own), stones.get(target))));
      }
    }
    var aims = new ArrayList<Aim>();
    pairs.stream()
        .sorted(Comparator.comparingDouble(Pair::squaredDistance))
        .limit(PAIRS_TIMES_STONES / stones.size())
        .forEach(pair -> addAims(pair, aims));
    return aims;
  }

  private void addAims(Pair pair, List<Aim> aims) {
    Stone own = game.stones().get(pair.own());
    Stone target = game.stones().get(pair.target());
    double distance = Math.sqrt(pair.squaredDistance());
    double bearing = Aim.bearing(own.place(), target.place());
    double touch = own.kind().radius() + target.kind().radius();
    double widest = StrictMath.asin(Math.min(1, touch / distance));
    for (int cut = -level.cuts() / 2; cut <= level.cuts() / 2; cut++) {
      double angle = bearing + widest * cut / (level.cuts() / 2 + 1);
      for (double beyond : new double[] {0.15, 0.4, 0.75, 1.2, 2}) {
        double power = Aim.powerFor(game.board(), distance + beyond * game.board().size());
        aims.add(new Aim(pair.own(), angle, power));
      }
    }
  }
}
