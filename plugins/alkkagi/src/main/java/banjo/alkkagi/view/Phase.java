package banjo.alkkagi.view;

import banjo.alkkagi.match.Rulebook;
import banjo.api.scene.Scene;
import banjo.api.text.Refusal;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;

/// One screen of a visit.
sealed interface Phase permits TitlePhase, PlacementPhase, PlayPhase, ReviewPhase {
  /// Builds the panels and menus, and ties them to this phase's state through `form`.
  Screen screen(Form form);

  Scene scene();

  boolean input(Input input);

  /// Moves animations on, and says whether something still moves.
  default boolean tick(double now) {
    return false;
  }

  /// Whether leaving would break off a game or a series.
  default boolean underWay() {
    return false;
  }

  /// This phase with the same house rules from another rulebook, after plugins have changed.
  Phase under(Rulebook rulebook) throws Refusal;

  /// Starts what goes on by itself.
  default void enter() {}

  /// Stops it.
  default void leave() {}
}
