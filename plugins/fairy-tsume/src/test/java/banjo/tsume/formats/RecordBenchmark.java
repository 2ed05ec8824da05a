package banjo.tsume.formats;

import static banjo.tsume.formats.Reading.PLAIN;

import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.notation.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/// Long records, at a tenth of the longest published problem and at its full length.
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
public class RecordBenchmark {
  private static final int ROWS_ON_SCREEN = 40;

  @Param({"4991", "49909"})
  public int plies;

  /// The record as a file.
  @State(Scope.Thread)
  public static class Saved {
    @Param({"KIF", "KI2", "CSA", "JKF"})
    public Format format;

    private byte[] bytes;

    @Setup
    public void save(RecordBenchmark record) throws Refusal {
      bytes = format.bytes(List.of(record.kifu), PLAIN.rulebook());
    }
  }

  private final Random random = new Random(1);
  private Kifu kifu;
  private List<Ply> line;
  private Replay replay;

  @Setup
  public void play() throws Refusal {
    kifu = PLAIN.one(LongGame.usi(plies));
    line = kifu.root().mainLine();
    replay = new Replay(kifu.root(), Game.of(kifu.problem(), PLAIN.rulebook()));
  }

  /// From bytes to a tree in which every move has been checked.
  @Benchmark
  public List<Kifu> open(Saved file) throws Refusal {
    return Records.read(file.bytes, PLAIN.rulebook());
  }

  /// A screenful of the move list at a random place, as when its scroll bar is dragged.
  @Benchmark
  public List<String> scroll() throws Refusal {
    int top = random.nextInt(plies - ROWS_ON_SCREEN);
    var rows = new ArrayList<String>();
    for (Ply ply : line.subList(top, top + ROWS_ON_SCREEN)) {
      rows.add(Notation.JAPANESE.move(replay.at(ply.parent()), ply.move(), ply.parent().played()));
    }
    return rows;
  }
}
