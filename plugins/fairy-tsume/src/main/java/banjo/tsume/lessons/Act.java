package banjo.tsume.lessons;

import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;

/// What happens on the board in one step of a lesson.
public sealed interface Act {
  Act PAUSE = new Pause();

  /// A move is played.
  record Play(Move move) implements Act {}

  /// A move is taken back, in a retro problem.
  record TakeBack(Retraction retraction) implements Act {}

  /// An illegal move is shown with its reason. The position stays.
  record Try(Move move) implements Act {}

  /// Nothing moves, but the caption and the drawings change.
  record Pause() implements Act {}
}
