package banjo.app.shell;

import banjo.api.scene.Scene;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Session;
import banjo.api.variant.Steps;
import banjo.app.board.LiveBoard;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/// A session whose faults are reported and go no further. It keeps running, with its last good
/// screen and scene, so that the user can still save their work.
final class GuardedSession implements Session {
  static final Screen BLANK = new Screen("", "plugins", Map.of(), Map.of());

  private final Session session;
  private final Consumer<Throwable> report;
  private Screen screen = BLANK;
  private Scene scene = LiveBoard.EMPTY;

  GuardedSession(Session session, Consumer<Throwable> report) {
    this.session = session;
    this.report = report;
  }

  @Override
  public Screen screen() {
    screen = answer(session::screen, screen);
    return screen;
  }

  @Override
  public Scene scene() {
    scene = answer(session::scene, scene);
    return scene;
  }

  @Override
  public Optional<Scene> picture(boolean print) {
    return answer(() -> session.picture(print), Optional.empty());
  }

  @Override
  public boolean input(Input input) {
    return answer(() -> session.input(input), true);
  }

  @Override
  public boolean tick(double now) {
    return answer(() -> session.tick(now), false);
  }

  @Override
  public Optional<Steps> steps() {
    return answer(session::steps, Optional.<Steps>empty()).map(GuardedSteps::new);
  }

  @Override
  public void presenting(boolean on) {
    run(() -> session.presenting(on));
  }

  @Override
  public void open(List<Path> files) {
    run(() -> session.open(files));
  }

  @Override
  public void paste(String text) {
    run(() -> session.paste(text));
  }

  @Override
  public void extensionsChanged() {
    run(session::extensionsChanged);
  }

  @Override
  public boolean mayClose() {
    return answer(session::mayClose, true);
  }

  @Override
  public void close() {
    run(session::close);
  }

  private void run(Runnable call) {
    try {
      call.run();
    } catch (Throwable fault) {
      report.accept(fault);
    }
  }

  private <T> T answer(Supplier<T> call, T otherwise) {
    try {
      return Objects.requireNonNull(call.get(), "The session answered null");
    } catch (Throwable fault) {
      report.accept(fault);
      return otherwise;
    }
  }

  private final class GuardedSteps implements Steps {
    private final Steps steps;

    GuardedSteps(Steps steps) {
      this.steps = steps;
    }

    @Override
    public int count() {
      return Math.max(1, answer(steps::count, 1));
    }

    @Override
    public int index() {
      return answer(steps::index, 0);
    }

    @Override
    public void go(int index) {
      run(() -> steps.go(index));
    }

    @Override
    public Step step(int index) {
      return answer(() -> steps.step(index), new Step(LiveBoard.EMPTY, "", "", ""));
    }
  }
}
