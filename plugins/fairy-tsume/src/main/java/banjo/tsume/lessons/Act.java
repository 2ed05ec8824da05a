package banjo.tsume.lessons;

import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import java.util.List;
import java.util.stream.Stream;

/// What happens on the board in one step of a lesson.
public sealed interface Act {
  Act PAUSE = new Pause();

  /// The steps of a solution.
  static List<Act> of(Solution solution) {
    return Stream.<Act>concat(
            solution.retracted().stream().map(TakeBack::new),
            solution.moves().stream().map(Play::new))
        .toList();
  }

  /// Whether a move is really played or taken back.
  default boolean changesPosition() {
    return this instanceof Play || this instanceof TakeBack;
  }

  /// The position after this act, with the sides taking turns.
  default Game on(Game game) throws Illegal {
    return switch (this) {
      case Play(Move move) -> game.play(move);
      case TakeBack(Retraction retraction) -> game.retract(retraction);
      case Try _, Pause _ -> game;
    };
  }

  /// A move is played.
  record Play(Move move) implements Act {}

  /// A move is taken back, in a retro problem.
  record TakeBack(Retraction retraction) implements Act {}

  /// An illegal move is shown with its reason. The position stays.
  record Try(Move move) implements Act {}

  /// Nothing moves, but the caption and the drawings change.
  record Pause() implements Act {}
}
