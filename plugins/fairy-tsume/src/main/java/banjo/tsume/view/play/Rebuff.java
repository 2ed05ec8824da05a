package banjo.tsume.view.play;

import banjo.api.text.Messages;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import java.util.List;
import java.util.Optional;

/// A move that was tried, and why it is illegal.
record Rebuff(Move move, Reason reason) {
  private static final Messages MESSAGES = new Messages(Rebuff.class);

  /// Why a piece may not go to a square.
  ///
  /// @param turn the key of the words for a piece that is out of turn
  static Optional<Rebuff> of(Selection selection, Square to, String turn) {
    Move attempt = selection.attempt(to);
    return selection.inTurn()
        ? selection.game().objection(attempt).map(reason -> new Rebuff(attempt, reason))
        : Optional.of(new Rebuff(attempt, new Reason(MESSAGES.get(turn), List.of(), null)));
  }
}
