package banjo.tsume.notation;

import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.model.Move;
import org.jspecify.annotations.Nullable;

/// A move that has been spelled rightly, and means something only in a position.
@FunctionalInterface
public interface Choice {
  /// The move that is meant, which may be illegal.
  ///
  /// @throws Refusal if no piece fits, or several do
  Move in(Game game, @Nullable Move previous) throws Refusal;
}
