package banjo.rules.classroom;

import static banjo.tsume.cases.Installed.RULES;

import banjo.api.text.Refusal;
import banjo.tsume.classroom.compose.Composer;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Goal;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/// The wait for a new problem. The median is the usual wait.
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 6)
@Fork(1)
public class ComposerBenchmark {
  @Param({"annan", "madrasi"})
  public String rule;

  @Param({"HELPMATE 3", "MATE 3"})
  public String asked;

  @Benchmark
  public Slide compose() throws Refusal, InterruptedException {
    String[] words = asked.split(" ", 2);
    Theme theme =
        Theme.PLAIN
            .using(List.of(rule), RULES)
            .asking(Goal.valueOf(words[0]), Integer.parseInt(words[1]));
    return Composer.race(theme, RULES, new AtomicInteger()).orElseThrow();
  }
}
