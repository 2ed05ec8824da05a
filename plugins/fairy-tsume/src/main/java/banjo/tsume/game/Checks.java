package banjo.tsume.game;

import static banjo.tsume.game.Wording.MESSAGES;

import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Inspector;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// Explains the checks of one world, and the attacks that only look like checks.
record Checks(State state, Wording words) {
  /// Each check on a side.
  ///
  /// @param key a message that takes the checker and the royal piece
  List<Reason> on(int side, String key) {
    var reasons = new ArrayList<Reason>();
    for (long check : new Inspector(state).checks(side)) {
      int from = Ply.from(check);
      int royal = Ply.to(check);
      Reason reason =
          words.reason(MESSAGES.get(key, words.piece(from), words.piece(royal)), from, royal);
      reasons.add(words.withLoans(reason, from, side ^ 1));
    }
    return reasons;
  }

  /// Why each piece that seems to check a side does not.
  List<Reason> seeming(int side) {
    var inspector = new Inspector(state);
    var reasons = new ArrayList<Reason>();
    for (int from : inspector.pieces()) {
      for (int i = 0; i < state.royalCount(side); i++) {
        int royal = state.royal(side, i);
        if (from != royal && Cell.obeys(state.cell(from), side ^ 1)) {
          excuse(inspector, from, royal, side ^ 1).ifPresent(reasons::add);
        }
      }
    }
    return reasons;
  }

  private Optional<Reason> excuse(Inspector inspector, int from, int royal, int acting) {
    var noCheck = MESSAGES.get("givesNoCheck", words.piece(from));
    if (inspector.attacks(from, royal, acting)) {
      return paralysis(from, acting)
          .or(() ->
              inspector
                  .excuse(from, royal, acting)
                  .map(rule -> words.citing(rule, noCheck, from, royal)));
    }
    boolean wouldAsItself =
        inspector.ownTargets(from, acting).stream()
            .anyMatch(target -> target.square() == royal && target.captures());
    return wouldAsItself
        ? Optional.of(words.withLoans(words.reason(noCheck, from, royal), from, acting))
        : Optional.empty();
  }

  /// What paralyses a piece, if anything does.
  Optional<Reason> paralysis(int square, int acting) {
    return new Inspector(state)
        .paralyser(square, acting)
        .map(by ->
            words.citing(
                by.rule(),
                MESSAGES.get("paralysed", words.piece(square), words.piece(by.square())),
                square,
                by.square()));
  }
}
