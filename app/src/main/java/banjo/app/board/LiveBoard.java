package banjo.app.board;

import banjo.api.scene.Area;
import banjo.api.scene.Ink;
import banjo.api.scene.Line;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.variant.Input;
import banjo.api.variant.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/// A session's board as it is now, for any number of panels. It runs the clock while something
/// moves, and holds the drawings that the session does not take.
public final class LiveBoard {
  /// A scene with nothing in it.
  public static final Scene EMPTY = new Scene(new Area(0, 0, 1, 1), List.of(), List.of());

  private static final int FRAME_MILLIS = 15;

  private final Session session;
  private final DoubleSupplier clock;
  private final Timer frames = new Timer(FRAME_MILLIS, _ -> frame());
  private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
  private final List<Input.Draw> drawings = new ArrayList<>();
  private Input.@Nullable Draw sketch;
  private Scene scene = EMPTY;
  private boolean due;
  private boolean closed;

  /// The board of a session, timed by a clock that reads seconds.
  public LiveBoard(Session session, DoubleSupplier clock) {
    this.session = session;
    this.clock = clock;
  }

  /// The scene of the last frame, with the user's drawings.
  public Scene scene() {
    return scene;
  }

  /// Whether frames are being drawn.
  public boolean moving() {
    return frames.isRunning();
  }

  /// Runs a task after each frame.
  public void watch(Runnable watcher) {
    watchers.add(watcher);
  }

  /// Stops running a task after each frame.
  public void unwatch(Runnable watcher) {
    watchers.remove(watcher);
  }

  /// Asks for a frame. Many requests in a row make one.
  public void redraw() {
    if (!due && !frames.isRunning()) {
      due = true;
      SwingUtilities.invokeLater(this::frame);
    }
  }

  /// Hands input to the session.
  ///
  /// @return whether the session took it
  public boolean input(Input input) {
    boolean taken = !closed && session.input(input);
    switch (input) {
      case Input.Press _ -> drawings.clear();
      case Input.Draw drawing when !taken -> drawings.add(drawing);
      default -> {}
    }
    redraw();
    return taken;
  }

  /// Rubs out the user's drawings.
  public void wipe() {
    drawings.clear();
    redraw();
  }

  /// Stops the clock for good.
  public void close() {
    closed = true;
    frames.stop();
    watchers.clear();
  }

  /// Shows the drawing that the right button is making, if any.
  void sketch(Input.@Nullable Draw unfinished) {
    sketch = unfinished;
    redraw();
  }

  private void frame() {
    due = false;
    if (closed) {
      return;
    }
    if (session.tick(clock.getAsDouble()) && !closed) {
      frames.start();
    } else {
      frames.stop();
    }
    scene = withDrawings(session.scene());
    watchers.forEach(Runnable::run);
  }

  private Scene withDrawings(Scene plain) {
    if (drawings.isEmpty() && sketch == null) {
      return plain;
    }
    double unit = Math.min(plain.bounds().width(), plain.bounds().height()) / 100;
    Stream<Shape> drawn =
        Stream.concat(drawings.stream(), Stream.ofNullable(sketch)).map(d -> shape(d, unit));
    List<Shape> shapes = Stream.concat(plain.shapes().stream(), drawn).toList();
    return new Scene(plain.bounds(), plain.backdrop(), shapes, plain.shake(), plain.description());
  }

  private static Shape shape(Input.Draw drawing, double unit) {
    Ink ink = Ink.Hue.GREEN.ink(0.8);
    return drawing.from().distance(drawing.to()) < 2 * unit
        ? new Shape.Ring(drawing.from(), 4 * unit, new Line(ink, 0.7 * unit))
        : new Shape.Arrow(drawing.from(), drawing.to(), new Line(ink, 1.3 * unit), 0);
  }
}
