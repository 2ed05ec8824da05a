package banjo.tsume.notation;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// What squares and pieces are called in notation.
public final class Names {
  private Names() {}

  /// A piece in Japanese: `成銀`, the attacker's `王`, a neutral `n飛`, a royal `金+`, a masked `▲`.
  public static String japanese(Piece piece, Rulebook rulebook) {
    boolean attacker = piece.owner() == Owner.ATTACKER;
    String name =
        rulebook
            .kind(piece.kind())
            .map(kind -> kind == Kind.KING && attacker ? "王" : japanese(kind))
            .orElse(piece.owner() == Owner.DEFENDER ? "△" : "▲");
    return marked(piece, name);
  }

  /// A kind in Japanese, as a move names it.
  public static String japanese(Kind kind) {
    return kind.isPromoted() ? kind.name().in(Locale.JAPANESE) : kind.symbol();
  }

  /// A piece in Latin letters: `+S`, a neutral `nR`, a royal `G+`, a masked `?`.
  public static String western(Piece piece, Rulebook rulebook) {
    return marked(piece, rulebook.kind(piece.kind()).map(Kind::letter).orElse("?"));
  }

  private static String marked(Piece piece, String name) {
    boolean crowned = piece.royal() && !piece.kind().equals(Kind.KING.id());
    return (piece.owner() == Owner.NEUTRAL ? "n" : "") + name + (crowned ? "+" : "");
  }

  /// Where a move is seen to end, if it is.
  public static @Nullable Square destination(@Nullable Move move) {
    return switch (move) {
      case Move.Step step -> step.to();
      case Move.Drop drop -> drop.to();
      case Move.Secret secret -> secret.capture();
      case null -> null;
    };
  }

  /// The piece that a drop by this side puts on the board.
  public static Piece dropped(Move.Drop drop, Side side) {
    return new Piece(drop.piece().kind(), drop.piece().neutral() ? Owner.NEUTRAL : Owner.of(side));
  }
}
