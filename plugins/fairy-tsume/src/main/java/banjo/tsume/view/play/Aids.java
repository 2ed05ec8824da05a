package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.api.variant.Stage;
import banjo.tsume.game.Game;
import banjo.tsume.game.MateReport;
import banjo.tsume.model.Square;
import banjo.tsume.view.page.Errand;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What a board shows on request: reach, the comparison with ordinary shogi, and why it is mate.
/// Among many hidden worlds they are worked out in the background, and appear when they are ready.
public final class Aids {
  private final Switches switches;
  private final Errand errand;
  private final Runnable onReady;
  private boolean switchable = true;
  private Wanted insisted = Wanted.NONE;
  private Optional<Square> hovered = Optional.empty();
  private @Nullable Request asked;
  private Answer answer = Answer.NONE;

  /// What is wanted of a position.
  ///
  /// @param piece the one whose reach is meant by [Switches.Reach#PIECE]
  private record Request(
      Game game, Wanted wanted, Optional<Selection> selection, Optional<Square> piece) {
    Answer answer() {
      Set<Square> reach =
          switch (wanted.reach()) {
            case NONE -> Set.of();
            case PIECE ->
                piece.map(selection.map(Selection::game).orElse(game)::reach).orElse(Set.of());
            case ATTACKER -> game.reach(Side.ATTACKER);
            case DEFENDER -> game.reach(Side.DEFENDER);
          };
      return new Answer(
          reach,
          wanted.compare() ? Optional.of(Comparison.of(game, selection)) : Optional.empty(),
          wanted.mate() ? Optional.of(game.mateReport()) : Optional.empty());
    }
  }

  /// What was wanted and is known.
  record Answer(Set<Square> reach, Optional<Comparison> comparison, Optional<MateReport> mate) {
    static final Answer NONE = new Answer(Set.of(), Optional.empty(), Optional.empty());
  }

  /// @param onReady hears of an answer that came later than its question
  Aids(Stage stage, Switches switches, Runnable onReady) {
    this.switches = switches;
    errand = new Errand(stage);
    this.onReady = onReady;
  }

  /// Sets whether the user's switches count.
  public void setSwitchable(boolean switchable) {
    this.switchable = switchable;
  }

  /// Sets what is shown whatever the switches say.
  public void insistOn(Wanted overlays) {
    insisted = overlays;
  }

  void hover(Optional<Square> square) {
    hovered = square;
  }

  Wanted wanted() {
    return switchable ? insisted.and(switches) : insisted;
  }

  /// The answer, or none for now. Asking again is quick.
  Answer on(Game game, Optional<Selection> selection) {
    Wanted wanted = wanted();
    Optional<Square> piece =
        selection
            .flatMap(Selection::square)
            .or(() -> hovered)
            .filter(at -> wanted.reach() == Switches.Reach.PIECE && game.at(at).isPresent());
    var request = new Request(game, wanted, selection, piece);
    if (!request.equals(asked)) {
      stop();
      if (game.isCostly() && !wanted.equals(Wanted.NONE)) {
        errand.start(request::answer, this::take, _ -> {});
      } else {
        answer = request.answer();
      }
      asked = request;
    }
    return answer;
  }

  boolean isThinking() {
    return errand.isRunning();
  }

  void stop() {
    errand.cancel();
    asked = null;
    answer = Answer.NONE;
  }

  private void take(Answer ready) {
    answer = ready;
    onReady.run();
  }
}
