package banjo.api.variant;

import banjo.api.scene.Scene;
import banjo.api.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javax.swing.Icon;

/// The host of a session in the window. Call the methods that it adds on the event thread, unless
/// one says otherwise.
public interface Stage extends Host {
  /// The clock, in seconds from an arbitrary start.
  double now();

  /// Whether the user asked for reduced motion.
  boolean reducedMotion();

  /// Says that the scene or the steps changed, or that an animation began.
  void redraw();

  /// Says that [Session#screen] has another answer.
  void rebuild();

  /// Runs a task on the event thread after a delay, unless the session has ended by then. Any
  /// thread may call this. Use it in place of a Swing timer, which would keep a removed plugin
  /// loaded.
  Future<?> after(double seconds, Runnable task);

  /// Runs a part of some long work on Swing components, such as one row of a large form: at once if
  /// the present event has time left, and otherwise in a later one. Parts run in the order given,
  /// and a new screen is painted when its last part has run.
  default void inTurn(Runnable part) {
    part.run();
  }

  /// Does work on another thread and hands its result to `then` on the event thread. The shell
  /// shows a [banjo.api.text.Refusal] to the user. Cancelling, or the end of the session,
  /// interrupts the work, and `then` does not run.
  <T> Future<?> background(Callable<T> work, Consumer<T> then);

  /// Shows a short notice that goes away by itself.
  void notice(Text text);

  /// Shows an error and waits until the user has read it.
  void error(Text text);

  /// Asks a question. A Cancel button is added to the answers.
  ///
  /// @return the index of the answer, or nothing for Cancel
  OptionalInt ask(Text question, List<Text> answers);

  /// Asks where to save, and before replacing a file.
  ///
  /// @param suggestion a file name, whose extension is added to a name typed without one
  Optional<Path> chooseSave(String suggestion);

  /// Asks for files or a folder, and hands them to [Session#open].
  void chooseOpen();

  /// Adds a file to the recent files.
  void remember(Path file);

  /// Puts text on the clipboard.
  void copy(String text);

  /// Puts a picture on the clipboard.
  void copy(Scene scene);

  /// A picture of a scene for a button or a list, sharp at any scale. The size is before zoom.
  Icon thumbnail(Scene scene, int width, int height);

  /// Goes to the projector, as F5 does.
  void present();

  /// Opens a page of the manual, named without its `.md`.
  void help(String page);

  /// Ends the session, if it agrees, and shows the home screen.
  void home();
}
