package banjo.tsume.engine;

import banjo.api.fairy.Hiding;
import banjo.tsume.model.Held;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Square;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/// Turns the engine's numbers into the model's values, and back.
public final class Codec {
  private final Rules rules;
  private final Grid grid;

  public Codec(Rules rules) {
    this.rules = rules;
    grid = rules.grid;
  }

  /// The bits of a [Cell] that say what is hidden.
  public static int bits(Hiding.Hidden hidden) {
    return switch (hidden) {
      case KIND -> Cell.KIND_HIDDEN;
      case PLACE -> Cell.PLACE_HIDDEN;
      case BOTH -> Cell.HIDDEN;
    };
  }

  public static int bits(Owner owner) {
    return switch (owner) {
      case ATTACKER -> Cell.ATTACKER;
      case DEFENDER -> Cell.DEFENDER;
      case NEUTRAL -> Cell.NEUTRAL;
    };
  }

  /// The id of the rule that hides a cell, or an empty string.
  public String hider(int cell) {
    return rules.all(Hiding.class).stream()
        .filter(rule -> bits(rule.hidden()) == (cell & Cell.HIDDEN))
        .map(rule -> rule.about().id())
        .findFirst()
        .orElse("");
  }

  /// A piece as the players see it.
  public Piece piece(int cell) {
    Owner owner =
        Cell.isNeutral(cell)
            ? Owner.NEUTRAL
            : Cell.obeys(cell, 0) ? Owner.ATTACKER : Owner.DEFENDER;
    return (cell & Cell.KIND_HIDDEN) == 0
        ? new Piece(rules.kinds.get(cell).id(), owner, Cell.isRoyal(cell))
        : new Piece(hider(cell), owner, Cell.isRoyal(cell) && Cell.kind(cell) != Kinds.KING);
  }

  public Held held(int cell) {
    return new Held(piece(cell).kind(), Cell.isNeutral(cell));
  }

  /// The slot of a piece of known kind, or -1 if no such piece can be held.
  public int slot(Held piece) {
    for (int slot = 0; slot < rules.slots.count(); slot++) {
      int cell = rules.slots.cell(slot, 0);
      if ((cell & Cell.HIDDEN) == 0
          && Cell.isNeutral(cell) == piece.neutral()
          && rules.kinds.get(cell).id().equals(piece.kind())) {
        return slot;
      }
    }
    return -1;
  }

  public Move move(long move) {
    if ((move & Ply.SECRET) != 0) {
      return new Move.Secret(square(Ply.to(move)), square(Ply.reborn(move)));
    }
    Square to = grid.named(Ply.to(move));
    if ((move & Ply.KIND_HIDDEN) != 0) {
      return new Move.Drop(new Held(hider(Cell.KIND_HIDDEN), Ply.slot(move) == 1), to);
    }
    return Ply.isDrop(move)
        ? new Move.Drop(held(rules.slots.cell(Ply.slot(move), 0)), to)
        : new Move.Step(
            grid.named(Ply.from(move)), to, Ply.promotes(move), square(Ply.reborn(move)));
  }

  public Retraction retraction(Retractor.Undo undo) {
    return new Retraction(move(undo.move()), undo.victim() == 0 ? null : piece(undo.victim()));
  }

  /// The position before some moves that could have led to it, latest first.
  public Worlds retracted(Worlds worlds, List<Retraction> retractions) {
    if (retractions.isEmpty()) {
      return worlds;
    }
    State state = worlds.visible();
    for (Retraction retraction : retractions) {
      Piece piece = retraction.restored();
      int victim = piece == null ? 0 : bits(piece.owner()) | rules.kinds.indexOf(piece.kind());
      state.lastLanding();
      state.unmake(ply(retraction.move()).orElseThrow(), victim);
    }
    return Worlds.of(state);
  }

  private @Nullable Square square(int square) {
    return square == 0 ? null : grid.named(square);
  }

  /// A move as a [Ply], unless it names a square or a piece that does not exist here.
  public OptionalLong ply(Move move) {
    return switch (move) {
      case Move.Step(Square from, Square to, boolean promotes, Square reborn) ->
          ply(from, to, reborn, promotes ? Ply.PROMOTES : 0);
      case Move.Secret(Square capture, Square reborn) -> ply(null, capture, reborn, Ply.SECRET);
      case Move.Drop(Held piece, Square to) -> {
        int slot = slot(piece);
        if (slot >= 0) {
          yield ply(null, to, null, Ply.drop(slot, 0));
        }
        yield piece.kind().equals(hider(Cell.KIND_HIDDEN))
            ? ply(null, to, null, Ply.KIND_HIDDEN | Ply.drop(piece.neutral() ? 1 : 0, 0))
            : OptionalLong.empty();
      }
    };
  }

  private OptionalLong ply(
      @Nullable Square from, @Nullable Square to, @Nullable Square reborn, long flags) {
    return (number(from) | number(to) | number(reborn)) < 0
        ? OptionalLong.empty()
        : OptionalLong.of(
            Ply.withRebirth(Ply.step(number(from), number(to)), number(reborn)) | flags);
  }

  private int number(@Nullable Square square) {
    return square == null ? 0 : grid.square(square);
  }
}
