package banjo.tsume.solver.help;

import banjo.tsume.engine.Cursor;
import banjo.tsume.engine.Worlds;
import banjo.tsume.game.Game;
import banjo.tsume.game.Sides;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Budget;
import banjo.tsume.solver.Crew;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentLinkedQueue;

/// Finds the shortest length of a help problem, and its [Route]. It searches breadth first while
/// the layers fit in memory, and depth first from the last of them.
final class Shortest {
  /// The last plies hold most of a wide problem's positions, and these need not be kept.
  private static final int TAIL = 4;

  /// A depth-first search of more plies than this, from a full memory, is unlikely ever to end.
  private static final int HOPELESS = 10;

  /// When layers grow faster than this, looking for mate before building the next saves time.
  private static final int WIDE = 4;

  private final Worlds start;
  private final Stipulation stipulation;
  private final int longest;
  private final int mated;
  private final Budget budget;
  private final Route route;
  private final Crew crew;
  private final Visits visits;
  private final PerMember<Diver> divers;

  Shortest(Game game, Budget budget, Route route, Crew crew) {
    this.budget = budget;
    this.route = route;
    this.crew = crew;
    start = game.worlds();
    stipulation = game.stipulation();
    longest = stipulation.plies().orElse(Stipulation.MAX_PLIES);
    mated = Sides.number(stipulation.goal().mated());
    visits = new Visits(budget.limits().memory() / 4);
    divers = new PerMember<>(crew, () -> new Diver(visits, route, budget, true));
  }

  OptionalInt find() {
    if (start.width() == 0) {
      return breadthFirst(new Layers(start, stipulation.mustCheck(), mated, budget, crew));
    }
    int least = start.turn() == mated ? 0 : 1;
    if (least <= longest
        && divers.of(0).reaches(Cursor.at(start, stipulation.mustCheck()), least)) {
      return OptionalInt.of(least);
    }
    return least + 2 > longest
        ? OptionalInt.empty()
        : depthFirst(new Openings(start, stipulation.mustCheck()), least + 1);
  }

  private OptionalInt breadthFirst(Layers layers) {
    for (int before = 1; longest - layers.depth() > TAIL && layers.size() > 0; ) {
      budget.trying(layers.depth());
      boolean wide = layers.size() > WIDE * before;
      if (wide && (dive(layers, 0) || dive(layers, 2))) {
        return OptionalInt.of(budget.plies());
      }
      before = layers.size();
      if (!layers.advance()) {
        return depthFirst(layers, wide ? 4 : 0);
      }
    }
    return depthFirst(layers, 0);
  }

  private OptionalInt depthFirst(Frontier frontier, int least) {
    if (longest - frontier.depth() > HOPELESS) {
      budget.mayNeverEnd();
    }
    for (int left = least; frontier.depth() + left <= longest; left += 2) {
      if (left > Diver.MAX_PLIES) {
        throw budget.stop(Budget.Stop.PATIENCE);
      }
      if (dive(frontier, left)) {
        return OptionalInt.of(frontier.depth() + left);
      }
      if (divers.made().noneMatch(Diver::reachedHorizon)) {
        break;
      }
    }
    return OptionalInt.empty();
  }

  /// Searches so many plies from each position of a frontier, and marks the route if there is one.
  private boolean dive(Frontier frontier, int left) {
    budget.trying(frontier.depth() + left);
    divers.clear();
    var found = new ConcurrentLinkedQueue<Integer>();
    int chunk = Math.max(1, frontier.size() / 512);
    crew.run(
        Math.ceilDiv(frontier.size(), chunk),
        (member, task) -> {
          Diver diver = divers.of(member);
          for (int i = task * chunk; i < Math.min((task + 1) * chunk, frontier.size()); i++) {
            if (diver.reaches(frontier.at(member, i), left)) {
              found.add(i);
            }
          }
        });
    if (!found.isEmpty()) {
      frontier.mark(List.copyOf(found), left, route);
    }
    return !found.isEmpty();
  }
}
