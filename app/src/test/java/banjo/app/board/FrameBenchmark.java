package banjo.app.board;

import banjo.api.scene.Scene;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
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

/// The time to draw one frame off screen, at 1080p and at 4K.
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Djava.awt.headless=true")
public class FrameBenchmark {
  @Param({"1080", "2160"})
  public int height;

  private final Renderer renderer = new Renderer();
  private final Scene shogi = Samples.shogi("A piece moves as the friend that stands behind it.");
  private BufferedImage screen;
  private double time;

  @Setup
  public void makeScreen() {
    screen = new BufferedImage(height * 16 / 9, height, BufferedImage.TYPE_INT_RGB);
  }

  /// Twenty moving stones, ten rings, a hundred sparks and a shaking board.
  @Benchmark
  public BufferedImage midCollision() {
    time += 1 / 60.0;
    return frame(renderer, Samples.stones(time));
  }

  /// Thirty-six pieces with arrows, tints, text and a second board.
  @Benchmark
  public BufferedImage shogiPosition() {
    return frame(renderer, shogi);
  }

  /// The frame after a resize, which makes the wood and the sprites anew.
  @Benchmark
  public BufferedImage firstFrame() {
    return frame(new Renderer(), shogi);
  }

  private BufferedImage frame(Renderer painter, Scene scene) {
    Graphics2D graphics = screen.createGraphics();
    painter.frame(graphics, scene, Palette.DARK, screen.getWidth(), screen.getHeight());
    graphics.dispose();
    return screen;
  }
}
