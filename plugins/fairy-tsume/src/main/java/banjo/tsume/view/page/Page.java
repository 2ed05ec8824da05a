package banjo.tsume.view.page;

import banjo.api.scene.Area;
import banjo.api.scene.Scene;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Steps;
import java.util.List;
import java.util.Optional;

/// One screen of the viewer. Its methods mean what those of [banjo.api.variant.Session] do.
public interface Page {
  /// The panels and menus. The session adds the switches of the View menu.
  Screen screen();

  default Scene scene() {
    return new Scene(new Area(0, 0, 1, 1), List.of(), List.of());
  }

  default Optional<Scene> picture(boolean print) {
    return Optional.empty();
  }

  default boolean input(Input input) {
    return false;
  }

  default boolean tick(double now) {
    return false;
  }

  /// Says that the projector is about to start. A page that this opens is closed when it ends.
  default void presenting() {}

  default Optional<Steps> steps() {
    return Optional.empty();
  }

  /// Says that [Desk#rulebook] is a new one. The page, in view or not, must drop every game and
  /// board made with the old one, and keep the user's work. Its screen is asked for again.
  default void rulesChanged() {}

  /// Says that another page is about to cover this one.
  default void paused() {}

  /// Says that the page comes into view: at first, and again when the one above it closes.
  default void resumed() {}

  default boolean mayClose() {
    return true;
  }

  default void close() {}
}
