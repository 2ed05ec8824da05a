package banjo.tsume.lessons;

import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import java.util.ArrayList;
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

  /// The moves among these steps.
  static Solution solution(List<Act> acts) {
    var retracted = new ArrayList<Retraction>();
    var moves = new ArrayList<Move>();
    for (Act act : acts) {
      switch (act) {
        case TakeBack(var retraction) -> retracted.add(retraction);
        case Play(var move) -> moves.add(move);
        case Try _, Pause _ -> {}
      }
    }
    return new Solution(retracted, moves);
  }

  /// Whether a move is really played or taken back.
  boolean changesPosition();

  /// The position after this act, with the sides taking turns.
  Game on(Game game) throws Illegal;

  /// A move is played.
  record Play(Move move) implements Act {
    @Override
    public boolean changesPosition() {
      return true;
    }

    @Override
    public Game on(Game game) throws Illegal {
      return game.play(move);
    }
  }

  /// A move is taken back, in a retro problem.
  record TakeBack(Retraction retraction) implements Act {
    @Override
    public boolean changesPosition() {
      return true;
    }

    @Override
    public Game on(Game game) throws Illegal {
      return game.retract(retraction);
    }
  }

  /// A step that leaves the position as it is.
  sealed interface Still extends Act {
    @Override
    default boolean changesPosition() {
      return false;
    }

    @Override
    default Game on(Game game) {
      return game;
    }
  }

  /// An illegal move is shown with its reason.
  record Try(Move move) implements Still {}

  /// Nothing moves, but the caption and the drawings change.
  record Pause() implements Still {}
}
