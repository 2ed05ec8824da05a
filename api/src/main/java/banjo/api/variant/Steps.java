package banjo.api.variant;

import banjo.api.scene.Scene;

/// A sequence to present, which is all that the projector knows of a lesson or a replay.
public interface Steps {
  /// How many steps there are; at least one.
  int count();

  /// The step in view, from 0.
  int index();

  /// Shows a step. Going to the step in view drops whatever has been tried on the board since.
  void go(int index);

  /// What belongs to a step.
  Step step(int index);

  /// One step.
  ///
  /// @param caption for the room
  /// @param notes for the teacher alone
  /// @param solution for the teacher alone
  record Step(Scene scene, String caption, String notes, String solution) {}
}
