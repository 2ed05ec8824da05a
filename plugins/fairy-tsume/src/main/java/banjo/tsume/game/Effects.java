package banjo.tsume.game;

import banjo.api.fairy.Kind;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// Takes a move apart into its visible effects.
final class Effects {
  private final Game game;
  private final List<Effect> effects = new ArrayList<>();

  private Effects(Game game) {
    this.game = game;
  }

  static List<Effect> of(Game game, Move move) {
    var list = new Effects(game);
    switch (move) {
      case Move.Step step -> list.step(step);
      case Move.Drop(var held, var to) -> {
        var piece = new Piece(held.kind(), held.neutral() ? Owner.NEUTRAL : Owner.of(game.turn()));
        list.effects.add(new Effect.Drop(piece, game.turn(), to));
      }
      case Move.Secret(var capture, var reborn) -> {
        if (capture != null) {
          list.capture(capture, reborn);
        }
      }
    }
    if (game.worlds().width() > 0) {
      game.after(move).ifPresent(list::reveal);
    }
    return List.copyOf(list.effects);
  }

  private void step(Move.Step step) {
    Piece piece = game.at(step.from()).orElse(null);
    if (piece == null) {
      return;
    }
    boolean captorReborn = game.worlds().rules().rebearsCaptor();
    effects.add(new Effect.Travel(piece, step.from(), step.to()));
    if (!step.from().equals(step.to())) {
      capture(step.to(), captorReborn ? null : step.reborn());
    }
    if (step.promotes()) {
      piece = as(piece, game.rulebook().kind(piece.kind()).map(Kind::promoted).orElse(null));
      effects.add(new Effect.Promotion(piece, step.to()));
    }
    if (captorReborn && step.reborn() != null) {
      effects.add(new Effect.Rebirth(piece, step.to(), step.reborn(), false));
    }
  }

  private void capture(Square square, @Nullable Square reborn) {
    Piece victim = game.at(square).orElse(null);
    if (victim == null) {
      return;
    }
    effects.add(new Effect.Capture(victim, square, game.turn()));
    if (reborn != null) {
      var rules = game.worlds().rules();
      int kind = rules.kinds().indexOf(victim.kind());
      Piece piece = as(victim, kind < 0 ? null : rules.kinds().get(rules.rebornVictim(kind)));
      effects.add(new Effect.Rebirth(piece, square, reborn, true));
    }
  }

  /// A piece whose kind is hidden stays as it looks.
  private static Piece as(Piece piece, @Nullable Kind kind) {
    return kind == null ? piece : new Piece(kind.id(), piece.owner(), piece.royal());
  }

  /// Whatever stands on the board afterwards, and is not explained by the effects, was revealed.
  private void reveal(Game after) {
    var expected = new HashMap<>(game.diagram().pieces());
    Piece mover = null;
    for (Effect effect : effects) {
      switch (effect) {
        case Effect.Travel(var piece, var from, var to) -> {
          expected.remove(from);
          expected.put(to, piece);
          mover = piece;
        }
        case Effect.Capture(_, var at, _) -> expected.put(at, mover);
        case Effect.Drop(var piece, _, var to) -> expected.put(to, piece);
        case Effect.Promotion(var piece, var at) -> expected.put(at, piece);
        case Effect.Rebirth(var piece, _, var to, _) -> expected.put(to, piece);
        case Effect.Reveal _ -> {}
      }
    }
    new TreeMap<>(after.diagram().pieces())
        .forEach((square, piece) -> {
          if (!piece.equals(expected.get(square))) {
            effects.add(new Effect.Reveal(piece, square));
          }
        });
  }
}
