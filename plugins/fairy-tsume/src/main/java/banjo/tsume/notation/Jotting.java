package banjo.tsume.notation;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.model.Held;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A move as people note it, leaving out whatever the position makes plain.
///
/// @param side who moves, if that is said
/// @param to where the piece goes, or null for 同
/// @param piece the piece before it moves
/// @param royal whether the piece is marked as royal
/// @param words those of 左直右引寄上 that were given
/// @param from where the piece stands, if that is said
/// @param reborn where a piece is reborn, if that is said
public record Jotting(
    @Nullable Side side,
    @Nullable Square to,
    Held piece,
    boolean royal,
    String words,
    Manner manner,
    @Nullable Square from,
    @Nullable Square reborn)
    implements Choice {
  private static final Messages MESSAGES = new Messages(Jotting.class);

  /// What is said of how the piece arrives.
  public enum Manner {
    UNSAID,
    /// From the board, without promoting.
    MOVES,
    PROMOTES,
    DROPS
  }

  @Override
  public Move in(Game game, @Nullable Move previous) throws Refusal {
    if (side != null && side != game.turn()) {
      throw new Refusal(MESSAGES.get("move.turn"));
    }
    Square target = to == null ? Names.destination(previous) : to;
    if (target == null) {
      throw new Refusal(MESSAGES.get("move.same"));
    }
    if (manner == Manner.DROPS) {
      return new Move.Drop(piece, target);
    }
    List<Move> meant = steps(game, target);
    boolean mayBeDrop = manner == Manner.UNSAID && from == null && words.isEmpty() && to != null;
    if (meant.size() == 1 && !mayBeDrop) {
      return meant.getFirst();
    }
    List<Move> legal = meant.stream().filter(move -> game.objection(move).isEmpty()).toList();
    var drop = new Move.Drop(piece, target);
    if (legal.isEmpty() && mayBeDrop && (meant.isEmpty() || game.objection(drop).isEmpty())) {
      return drop;
    }
    List<Move> best = legal.isEmpty() ? meant : legal;
    if (best.size() != 1) {
      throw new Refusal(MESSAGES.get(best.isEmpty() ? "move.nobody" : "move.ambiguous"));
    }
    return best.getFirst();
  }

  private List<Move> steps(Game game, Square target) {
    var steps = new ArrayList<Move>();
    for (Square origin : origins(game, target)) {
      var step = new Move.Step(origin, target, manner == Manner.PROMOTES, reborn);
      List<Move> completed = withRebirth(game, step);
      steps.addAll(completed.isEmpty() ? List.of(step) : completed);
    }
    return steps;
  }

  private List<Square> origins(Game game, Square target) {
    Owner owner = piece.neutral() ? Owner.NEUTRAL : Owner.of(game.turn());
    if (from != null) {
      Piece there = game.at(from).orElse(null);
      boolean fits = there != null && there.kind().equals(piece.kind()) && there.owner() == owner;
      return fits ? List.of(from) : List.of();
    }
    // People leave out the royal mark.
    Approach marked = Approach.of(game, new Piece(piece.kind(), owner, royal), target);
    Approach approach =
        marked.origins().isEmpty()
            ? Approach.of(game, new Piece(piece.kind(), owner, !royal), target)
            : marked;
    return approach.meant(words);
  }

  /// People leave out a rebirth that goes without saying.
  private static List<Move> withRebirth(Game game, Move.Step step) {
    if (step.reborn() != null
        || game.stipulation().rules().isEmpty()
        || game.objection(step).isEmpty()) {
      return List.of();
    }
    return game.moves().stream()
        .filter(move ->
            move instanceof Move.Step(Square origin, Square target, boolean promotes, _)
                && step.equals(new Move.Step(origin, target, promotes)))
        .toList();
  }
}
