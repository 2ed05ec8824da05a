package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Numerals;
import java.util.stream.Stream;

/// Draws a diagram in text.
final class DiagramText {
  private final Diagram diagram;
  private final Rulebook rulebook;

  DiagramText(Diagram diagram, Rulebook rulebook) {
    this.diagram = diagram;
    this.rulebook = rulebook;
  }

  /// As BOD and KIF have it.
  String bod() {
    return "後手の持駒：%s\n%s先手の持駒：%s\n%s"
        .formatted(
            kanjiHand(Side.DEFENDER),
            board(),
            kanjiHand(Side.ATTACKER),
            diagram.turn() == Side.DEFENDER ? "後手番\n" : "");
  }

  /// As fm and the magazines have it, with no defender's hand where that is the rest.
  String fairy() throws Refusal {
    var out = new StringBuilder();
    Hand defender = diagram.defenderHand();
    if (diagram.rest() && !defender.isEmpty()) {
      out.append("持駒：").append(arabicHand(defender, Side.DEFENDER)).append(" 残り全部\n");
    } else if (!diagram.rest() && !(diagram.box().isEmpty() && isPlainRest())) {
      out.append("持駒：").append(arabicHand(defender, Side.DEFENDER)).append('\n');
    }
    out.append(board());
    out.append("持駒：").append(arabicHand(diagram.attackerHand(), Side.ATTACKER)).append('\n');
    Legend.write(diagram, rulebook).forEach(line -> out.append(line).append('\n'));
    return out.toString();
  }

  /// Whether the defender's listed hand is just what the rest would be.
  private boolean isPlainRest() {
    return Losses.isVisible(diagram, rulebook)
        && diagram
            .defenderHand()
            .equals(diagram.withHands(diagram.attackerHand(), Hand.EMPTY, true).box());
  }

  private String kanjiHand(Side side) {
    Hand hand = diagram.hand(side);
    return hand.isEmpty()
        ? "なし"
        : PieceText.hand(hand, Owner.of(side), Numerals::kanji, "　", rulebook);
  }

  private String arabicHand(Hand hand, Side side) {
    return hand.isEmpty()
        ? "なし"
        : PieceText.hand(hand, Owner.of(side), Integer::toString, " ", rulebook);
  }

  private String board() {
    int files = files();
    var out = new StringBuilder(" ");
    for (int file = files; file >= 1; file--) {
      out.append(' ').append(file > 9 ? Integer.toString(file) : "" + Numerals.wide(file));
    }
    String frame = "+" + "---".repeat(files) + "+\n";
    out.append('\n').append(frame);
    for (int rank = 1; rank <= diagram.board().ranks(); rank++) {
      out.append('|');
      for (int file = files; file >= 1; file--) {
        out.append(cell(new Square(file, rank)));
      }
      out.append('|').append(Numerals.kanji(rank)).append('\n');
    }
    return out.append(frame).toString();
  }

  /// An endless board is drawn as far as anything stands on it.
  private int files() {
    if (!diagram.board().endless()) {
      return diagram.board().files();
    }
    return Stream.of(diagram.pieces().keySet(), diagram.stones(), diagram.noDrop())
        .flatMap(squares -> squares.stream())
        .mapToInt(Square::file)
        .reduce(Board.STANDARD.files(), Math::max);
  }

  private String cell(Square square) {
    Piece piece = diagram.pieces().get(square);
    if (piece == null) {
      return diagram.stones().contains(square)
          ? " ●"
          : diagram.noDrop().contains(square) ? " ＊" : " ・";
    }
    String mark =
        switch (piece.owner()) {
          case ATTACKER -> " ";
          case DEFENDER -> "v";
          case NEUTRAL -> "n";
        };
    return mark + PieceText.symbol(piece.kind(), piece.owner(), rulebook);
  }
}
