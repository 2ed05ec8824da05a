package banjo.app.it.fairy;

import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.text.Refusal;
import banjo.api.variant.Input;
import banjo.api.variant.Session;
import banjo.api.variant.Steps;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.JButton;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/// The time from a click until the whole window has been painted again at 1080p. Each benchmark
/// goes round every installed lesson, so its `p1.00` is the slowest of them all.
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 4)
@Measurement(iterations = 1, time = 7)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Djava.awt.headless=true", "--enable-native-access=ALL-UNNAMED"})
public class LessonBenchmark {
  /// The viewer, and the cards of its catalogue in turn.
  @State(Scope.Benchmark)
  public static class Catalogue {
    private Offscreen viewer;
    private List<JButton> cards;
    private int opened;

    @Setup
    public void start() throws IOException, Refusal, InterruptedException {
      viewer = new Offscreen();
      viewer.settle();
      cards = viewer.find(JButton.class, "rule-");
    }

    void leaveLesson() {
      if (opened > 0) {
        viewer.press("back");
      }
    }

    void openNext() {
      viewer.act(() -> cards.get(opened++ % cards.size()).doClick(0));
    }

    @TearDown
    public void stop() throws IOException {
      viewer.close();
    }
  }

  /// The catalogue in view.
  @State(Scope.Benchmark)
  public static class AtCatalogue {
    @Setup(Level.Invocation)
    public void goBack(Catalogue catalogue) {
      catalogue.leaveLesson();
    }
  }

  /// A lesson in view that has a step to come; the lessons follow one another.
  @State(Scope.Benchmark)
  public static class InLesson {
    private Steps steps;

    @Setup(Level.Invocation)
    public void goOn(Catalogue catalogue) {
      if (steps == null || steps.index() + 1 == steps.count()) {
        catalogue.leaveLesson();
        catalogue.openNext();
        steps = catalogue.viewer.session().steps().orElseThrow();
      }
    }
  }

  /// One of the pieces in view, some steps further on each time.
  @State(Scope.Benchmark)
  public static class AtPiece {
    private final Random random = new Random(1);
    private Point piece;

    @Setup(Level.Invocation)
    public void point(Catalogue catalogue, InLesson lesson) {
      Steps steps = lesson.steps;
      catalogue.viewer.act(() -> steps.go(steps.index() + 1 + random.nextInt(6)));
      List<Point> pieces =
          catalogue.viewer.session().scene().shapes().stream()
              .flatMap(shape ->
                  shape instanceof Shape.Piece one ? Stream.of(one.centre()) : Stream.empty())
              .toList();
      piece = pieces.get(random.nextInt(pieces.size()));
    }
  }

  /// Opens a lesson from its card.
  @Benchmark
  public void open(Catalogue catalogue, AtCatalogue ready) {
    catalogue.openNext();
  }

  /// Goes to the next step.
  @Benchmark
  public void step(Catalogue catalogue, InLesson lesson) {
    catalogue.viewer.press("next");
  }

  /// Clicks a piece, which shows its moves.
  @Benchmark
  public void clickPiece(Catalogue catalogue, AtPiece at) {
    Session session = catalogue.viewer.session();
    catalogue.viewer.act(() -> {
      session.input(new Input.Press(at.piece));
      session.input(new Input.Release(at.piece));
    });
  }
}
