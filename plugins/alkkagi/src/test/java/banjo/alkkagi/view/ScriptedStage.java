package banjo.alkkagi.view;

import banjo.alkkagi.MemoryHost;
import banjo.api.scene.Scene;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.ImageIcon;

/// A stage with no window, whose clock and background work move only when a test says so.
final class ScriptedStage extends MemoryHost implements Stage {
  private record Errand(double due, FutureTask<?> task) {}

  /// Notices, errors and questions, in order.
  final List<String> said = new ArrayList<>();

  final List<Object> clipboard = new ArrayList<>();
  OptionalInt answer = OptionalInt.of(0);
  boolean calm;
  boolean stale = true;

  private final Path folder;
  private final List<Errand> errands = new ArrayList<>();
  private double now;

  ScriptedStage(Path folder) {
    this.folder = folder;
  }

  /// Moves the clock on, and does the work that has come due.
  void advance(double seconds) {
    now += seconds;
    List<Errand> due = errands.stream().filter(errand -> errand.due() <= now).toList();
    errands.removeAll(due);
    for (Errand errand : due) {
      errand.task().run();
      if (errand.task().state() == Future.State.FAILED) {
        throw new AssertionError(errand.task().exceptionNow());
      }
    }
  }

  @Override
  public Path folder() {
    return folder;
  }

  @Override
  public double now() {
    return now;
  }

  @Override
  public boolean reducedMotion() {
    return calm;
  }

  @Override
  public void redraw() {}

  @Override
  public void rebuild() {
    stale = true;
  }

  @Override
  public Future<?> after(double seconds, Runnable task) {
    var future = new FutureTask<>(task, true);
    errands.add(new Errand(now + seconds, future));
    return future;
  }

  @Override
  public <T> Future<?> background(Callable<T> work, Consumer<T> then) {
    return after(
        0,
        () -> {
          try {
            then.accept(work.call());
          } catch (Refusal refusal) {
            error(refusal.text());
          } catch (Exception e) {
            throw new IllegalStateException(e);
          }
        });
  }

  @Override
  public void notice(Text text) {
    said.add(text.in(locale));
  }

  @Override
  public void error(Text text) {
    notice(text);
  }

  @Override
  public OptionalInt ask(Text question, List<Text> answers) {
    notice(question);
    return answer;
  }

  @Override
  public Optional<Path> chooseSave(String suggestion) {
    return Optional.of(folder.resolve(suggestion));
  }

  @Override
  public void chooseOpen() {}

  @Override
  public void remember(Path file) {}

  @Override
  public void copy(String text) {
    clipboard.add(text);
  }

  @Override
  public void copy(Scene scene) {
    clipboard.add(scene);
  }

  @Override
  public Icon thumbnail(Scene scene, int width, int height) {
    return new ImageIcon();
  }

  @Override
  public void present() {}

  @Override
  public void help(String page) {}

  @Override
  public void home() {}
}
