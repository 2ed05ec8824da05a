package banjo.tsume.notation;

import banjo.tsume.game.Effect;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Move;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// A move in its position, put into either notation.
final class Deed {
  private final Game game;
  private final Rulebook rulebook;
  private final Move move;
  private final List<Effect> effects;

  Deed(Game game, Move move) {
    this.game = game;
    this.rulebook = game.rulebook();
    this.move = move;
    this.effects = game.effects(move);
  }

  /// @param last where the move before ended
  /// @param withOrigin whether to name the square left, as a retraction must
  String japanese(@Nullable Square last, boolean withOrigin) {
    Function<Piece, String> name = piece -> Names.japanese(piece, rulebook);
    String body =
        switch (move) {
          case Move.Step step -> {
            Piece piece = mover(step);
            String words = Approach.of(game, piece, step.to()).words(step.from()).orElse(null);
            boolean origin = withOrigin || words == null;
            yield place(step.to(), last)
                + name.apply(piece)
                + (origin ? "" : words)
                + promotion(step, "成", "生")
                + (origin ? "(" + step.from().digits() + ")" : "");
          }
          case Move.Drop drop -> {
            Piece piece = Names.dropped(drop, game.turn());
            boolean said = withOrigin || !Approach.of(game, piece, drop.to()).origins().isEmpty();
            yield drop.to().digits() + name.apply(piece) + (said ? "打" : "");
          }
          case Move.Secret(Square capture, _) ->
              capture == null ? "-X" : place(capture, last) + "X";
        };
    return body + rebirth(name) + revelations(name);
  }

  String western(boolean withOrigin) {
    Function<Piece, String> name = piece -> Names.western(piece, rulebook);
    String body =
        switch (move) {
          case Move.Step step -> {
            Piece piece = mover(step);
            boolean origin =
                withOrigin
                    || !Approach.of(game, piece, step.to()).origins().equals(List.of(step.from()));
            yield name.apply(piece)
                + (origin ? "(" + step.from().digits() + ")" : "")
                + (effects.stream().anyMatch(Effect.Capture.class::isInstance) ? "x" : "-")
                + step.to().digits()
                + promotion(step, "+", "=");
          }
          case Move.Drop drop ->
              name.apply(Names.dropped(drop, game.turn())) + "*" + drop.to().digits();
          case Move.Secret(Square capture, _) -> capture == null ? "-X" : "Xx" + capture.digits();
        };
    return body + rebirth(_ -> "") + revelations(name);
  }

  private Piece mover(Move.Step step) {
    return game.at(step.from()).orElseThrow();
  }

  private static String place(Square square, @Nullable Square last) {
    return square.equals(last) ? "同" : square.digits();
  }

  /// A piece of unknown kind cannot be seen to decline.
  private String promotion(Move.Step step, String taken, String declined) {
    if (step.promotes()) {
      return taken;
    }
    boolean known = rulebook.kind(mover(step).kind()).isPresent();
    return known && game.canPromote(step.from(), step.to()) ? declined : "";
  }

  private String rebirth(Function<Piece, String> name) {
    for (Effect effect : effects) {
      if (effect instanceof Effect.Rebirth rebirth) {
        return "/" + rebirth.to().digits() + name.apply(rebirth.piece());
      }
    }
    return "";
  }

  private String revelations(Function<Piece, String> name) {
    Square here = Names.destination(move);
    return effects.stream()
        .map(effect ->
            effect instanceof Effect.Reveal(Piece piece, Square at)
                ? "(%s=%s)".formatted(at.equals(here) ? "" : at.digits(), name.apply(piece))
                : "")
        .collect(Collectors.joining());
  }
}
