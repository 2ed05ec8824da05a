package banjo.tsume.game;

import banjo.tsume.model.Move;
import java.util.List;

/// Why the side to move is mated, or is not.
public sealed interface MateReport {
  /// There is no check. The reasons name each piece that seems to give one, if any does.
  record NoCheck(List<Reason> reasons) implements MateReport {}

  /// There is a check, and these moves answer it.
  record Defended(List<Move> defences) implements MateReport {}

  /// It is mate, and each flight, capture or interposition that one might try is stopped.
  record Mate(List<Stopped> tries) implements MateReport {}

  /// A try, and what stops it.
  record Stopped(Move move, Reason reason) {}
}
