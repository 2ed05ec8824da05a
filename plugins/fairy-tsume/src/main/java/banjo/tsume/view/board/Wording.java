package banjo.tsume.view.board;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;
import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/// A diagram in words: its hands for print, and the whole of it for screen readers.
record Wording(Diagram diagram, PieceShapes pieces) {
  private static final Messages MESSAGES = new Messages(Wording.class);

  String hand(Side side) {
    var parts = new ArrayList<String>();
    Hand listed = side == Side.ATTACKER ? diagram.attackerHand() : diagram.defenderHand();
    listed
        .counts()
        .forEach((held, count) ->
            parts.add(
                (held.neutral() ? "n" : "")
                    + pieces.face(new Piece(held.kind(), Owner.of(side)))
                    + (count > 1 ? count.toString() : "")));
    if (side == Side.DEFENDER && diagram.rest()) {
      parts.add(say(MESSAGES.get("hand.rest")));
    }
    if (parts.isEmpty()) {
      parts.add(say(MESSAGES.get("hand.none")));
    }
    diagram.unseen().stream().filter(u -> u.side() == side).map(this::unseen).forEach(parts::add);
    return say(MESSAGES.get("hand." + side, String.join(" ", parts)));
  }

  private String unseen(Unseen piece) {
    String kind = Objects.requireNonNullElse(piece.kind(), "");
    return say(MESSAGES.get("unseen", pieces.face(new Piece(kind, Owner.of(piece.side())))));
  }

  String description() {
    var parts = new ArrayList<String>();
    for (Owner owner : Owner.values()) {
      String list =
          diagram.pieces().entrySet().stream()
              .filter(entry -> entry.getValue().owner() == owner)
              .sorted(Map.Entry.comparingByKey())
              .map(entry -> placed(entry.getKey(), entry.getValue()))
              .collect(Collectors.joining(", "));
      if (!list.isEmpty()) {
        parts.add(say(MESSAGES.get("side." + owner)) + ": " + list);
      }
    }
    parts.add(hand(Side.ATTACKER));
    parts.add(hand(Side.DEFENDER));
    parts.add(say(MESSAGES.get("side." + diagram.turn())) + " " + say(MESSAGES.get("toMove")));
    return String.join(". ", parts);
  }

  private String placed(Square square, Piece piece) {
    String name =
        pieces.rulebook().kind(piece.kind()).map(kind -> say(kind.name())).orElse(piece.kind());
    return name + " " + square.file() + "-" + square.rank();
  }

  private String say(Text text) {
    return text.in(pieces.look().locale());
  }
}
