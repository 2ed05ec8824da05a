package banjo.tsume.notation;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.tsume.game.Game;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/// The equal pieces that could go to one square, and the words 左直右 and 引寄上 that tell them apart.
///
/// @param origins where those pieces stand
public record Approach(Piece piece, Side side, Square to, List<Square> origins) {
  /// In the order in which the Japan Shogi Association's rules prefer them.
  private static final List<String> WORDS =
      List.of("", "上", "引", "寄", "直", "左", "右", "左上", "左引", "左寄", "右上", "右引", "右寄");

  /// The pieces equal to this one that reach the square, whether or not they may legally go.
  public static Approach of(Game game, Piece piece, Square to) {
    List<Square> origins =
        game.squaresOf(piece).stream().filter(from -> game.reach(from).contains(to)).toList();
    return new Approach(piece, game.turn(), to, origins);
  }

  /// The words that single out the piece on a square, or nothing if no words do.
  public Optional<String> words(Square from) {
    return WORDS.stream().filter(words -> meant(words).equals(List.of(from))).findFirst();
  }

  /// The squares of the pieces that fit the words.
  List<Square> meant(String words) {
    List<Square> fit = origins;
    for (int i = words.length() - 1; i >= 0; i--) {
      fit = fit.stream().filter(test(words.charAt(i), fit)).toList();
    }
    return fit;
  }

  private Predicate<Square> test(char word, List<Square> among) {
    return switch (word) {
      case '上', '行', '入' -> from -> advance(from) > 0;
      case '引', '下' -> from -> advance(from) < 0;
      case '寄' -> from -> advance(from) == 0;
      case '直' -> from -> advance(from) > 0 && leftOf(from, to) == 0 && !isMajor();
      case '左' -> from -> isOutermost(from, among, 1);
      default -> from -> isOutermost(from, among, -1);
    };
  }

  /// A dragon or horse is left or right of its twin; any other piece, of the square that it goes
  /// to.
  private boolean isOutermost(Square from, List<Square> among, int towards) {
    return isMajor()
        ? among.stream().allMatch(other -> leftOf(from, other) * towards >= 0)
        : leftOf(from, to) * towards > 0;
  }

  private boolean isMajor() {
    return piece.kind().equals(Kind.DRAGON.id()) || piece.kind().equals(Kind.HORSE.id());
  }

  private int advance(Square from) {
    return (from.rank() - to.rank()) * (side == Side.ATTACKER ? 1 : -1);
  }

  private int leftOf(Square one, Square other) {
    return (one.file() - other.file()) * (side == Side.ATTACKER ? 1 : -1);
  }
}
