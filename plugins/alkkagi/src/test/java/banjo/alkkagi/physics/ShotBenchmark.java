package banjo.alkkagi.physics;

import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Formation;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rules;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/// Shots a second on a board of twenty stones, each worked out to rest, beside dyn4j.
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class ShotBenchmark {
  record Opening(List<Stone> stones, Shot shot) {}

  private final List<Opening> openings = openings();
  private final Dyn4jTable fine = new Dyn4jTable(Board.GO, 20, 240);
  private final Dyn4jTable coarse = new Dyn4jTable(Board.GO, 20, 60);
  private int played;

  /// First flicks at an opposing stone, yellow or red, from every pair of formations.
  static List<Opening> openings() {
    var random = new Random(1);
    var openings = new ArrayList<Opening>();
    for (Formation lower : Formation.values()) {
      for (Formation upper : Formation.values()) {
        List<Stone> stones =
            Placement.inRows(Rules.NONE, 10, 10)
                .arranged(Side.BLACK, lower.places(10))
                .arranged(Side.WHITE, upper.places(10))
                .stones();
        for (int own = 0; own < 10; own += 2) {
          Point target = stones.get(10 + random.nextInt(10)).place();
          double angle =
              Aim.bearing(stones.get(own).place(), target) + 0.03 * random.nextGaussian();
          openings.add(
              new Opening(stones, new Aim(own, angle, random.nextDouble(0.5, 1)).shot(Board.GO)));
        }
      }
    }
    return openings;
  }

  @Benchmark
  public List<Stone> banjo() {
    Opening opening = next();
    return Timeline.of(Board.GO, opening.stones(), opening.shot()).after();
  }

  /// At 240 steps a second, a stone at full power moves a sixth of its width in a step.
  @Benchmark
  public List<Stone> dyn4jAt240Hz() {
    Opening opening = next();
    return fine.play(opening.stones(), opening.shot());
  }

  /// dyn4j's default rate.
  @Benchmark
  public List<Stone> dyn4jAt60Hz() {
    Opening opening = next();
    return coarse.play(opening.stones(), opening.shot());
  }

  private Opening next() {
    played = (played + 1) % openings.size();
    return openings.get(played);
  }
}
