package banjo.alkkagi.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Stone;
import java.util.List;

/// What must hold of every flick: it ends, gains no energy, and never overlaps two stones.
final class Soundness {
  private static final int SAMPLES = 40;

  private Soundness() {}

  static void check(Board board, Timeline timeline) {
    assertThat(timeline.complete()).as("the flick ends").isTrue();
    checkEnergy(board, timeline);
    for (int i = 0; i <= SAMPLES; i++) {
      checkApart(timeline.at(timeline.duration() * i / SAMPLES));
    }
    timeline.events().stream()
        .limit(SAMPLES)
        .forEach(event -> checkApart(timeline.at(event.time())));
  }

  /// The kinetic energy of all the stones never rises from one event to the next.
  private static void checkEnergy(Board board, Timeline timeline) {
    List<Stone> stones = timeline.after();
    var current = new Leg[stones.size()];
    List<Leg> legs = timeline.legs();
    double speed = legs.getFirst().speed();
    double given = stones.get(legs.getFirst().stone()).kind().mass() * speed * speed;
    double least = given;
    for (int i = 0; i < legs.size(); i++) {
      double now = legs.get(i).start();
      current[legs.get(i).stone()] = legs.get(i);
      if (i + 1 == legs.size() || legs.get(i + 1).start() > now) {
        double energy = 0;
        for (Leg leg : current) {
          if (leg != null) {
            double left = Math.max(0, leg.speed() - board.friction() * (now - leg.start()));
            energy += stones.get(leg.stone()).kind().mass() * left * left;
          }
        }
        assertThat(energy).as("the energy at %s s", now).isLessThanOrEqualTo(least + 1e-12 * given);
        least = Math.min(least, energy);
      }
    }
    assertThat(least).as("the energy at the end").isCloseTo(0, within(1e-12 * given));
  }

  private static void checkApart(List<Stone> stones) {
    for (int i = 0; i < stones.size(); i++) {
      for (int j = 0; j < i; j++) {
        Stone a = stones.get(i);
        Stone b = stones.get(j);
        double dx = a.place().x() - b.place().x();
        double dy = a.place().y() - b.place().y();
        double gap = Math.sqrt(dx * dx + dy * dy) - a.kind().radius() - b.kind().radius();
        if (!a.out() && !b.out() && !(gap > -1e-9)) {
          fail("Stones %d and %d overlap by %s", j, i, -gap);
        }
      }
    }
  }
}
