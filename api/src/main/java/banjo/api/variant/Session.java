package banjo.api.variant;

import banjo.api.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/// One visit to a variant. The shell calls every method on the event thread, and none may block.
public interface Session {
  /// The panels and menus around the board. The shell asks again after [Stage#rebuild], and when
  /// the language changes.
  Screen screen();

  /// What is on the board now.
  Scene scene();

  /// The board as the user copies or saves it, which may leave out tools and passing marks.
  ///
  /// @param print whether it is for the black-and-white style of printed problems
  /// @return nothing, to take the board just as it is in view
  default Optional<Scene> picture(boolean print) {
    return Optional.empty();
  }

  /// Takes what the user did on the board. The shell then draws the scene again.
  ///
  /// @return whether the input meant something here. If not, the shell may use it.
  boolean input(Input input);

  /// Moves animations on to the given reading of [Stage#now]. The shell calls this before each
  /// frame, and stops drawing frames when it answers false.
  ///
  /// @return whether something still moves
  default boolean tick(double now) {
    return false;
  }

  /// The steps that a clicker moves through, if the screen has any.
  default Optional<Steps> steps() {
    return Optional.empty();
  }

  /// Says that the projector is about to start, or has ended.
  default void presenting(boolean on) {}

  /// Opens files or folders that the user chose or dropped, or named on the command line.
  default void open(List<Path> files) {}

  /// Opens text that the user pasted or dropped.
  default void paste(String text) {}

  /// Says that a plugin was installed, removed, enabled or disabled. The session must let go of all
  /// that it has from [Host#extensions] and ask again, and must keep the user's work.
  default void extensionsChanged() {}

  /// Whether the visit may end. This is the place to ask about unsaved work.
  default boolean mayClose() {
    return true;
  }

  /// Ends the visit, and with it all work in the background.
  default void close() {}
}
