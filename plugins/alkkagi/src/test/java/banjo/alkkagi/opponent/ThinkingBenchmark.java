package banjo.alkkagi.opponent;

import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rules;
import banjo.api.alkkagi.Side;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/// The longest that the computer thinks: the hard level's first flick on the fullest board, in a
/// JVM that has just started.
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(5)
public class ThinkingBenchmark {
  private final Game game = Placement.inRows(Rules.NONE, 10, Rules.MOST_STONES).start(Side.WHITE);

  @Benchmark
  public Aim firstFlick() {
    return new Computer(Level.HARD, new Random(1)).flick(game);
  }
}
