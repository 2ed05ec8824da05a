package banjo.tsume.solver;

import banjo.tsume.model.Move;
import banjo.tsume.model.Solution;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/// What a search found.
///
/// @param plies the shortest length up to the stated one, if there is a solution. In a search that
///   is not complete it is the shortest found so far.
/// @param count for help goals, how many solutions have that length
/// @param solutions for help goals, the first of them; for resisted goals, the main line alone
/// @param keys for resisted goals, every first move that achieves that length
/// @param refutation for a resisted goal with the defender to move, a defence that escapes
/// @param complete false if a limit stopped the search
public record Result(
    OptionalInt plies,
    BigInteger count,
    List<Solution> solutions,
    List<Move> keys,
    Optional<Move> refutation,
    boolean complete,
    Verdict verdict) {
  /// The result of a complete search that found no solution.
  public static Result none(Verdict verdict) {
    return new Result(
        OptionalInt.empty(),
        BigInteger.ZERO,
        List.of(),
        List.of(),
        Optional.empty(),
        true,
        verdict);
  }

  /// The result of a search that its budget stopped before it had a line to show.
  public static Result stopped(OptionalInt plies, Budget budget) {
    Verdict verdict =
        Judge.stopped(budget.stopped().orElseThrow(), Judge.noneShorterThan(budget.plies()));
    return new Result(
        plies, BigInteger.ZERO, List.of(), List.of(), Optional.empty(), false, verdict);
  }
}
