package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import banjo.tsume.model.Unseen;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Turns a problem into the fields of a problem file.
final class ProblemFields {
  private final SequencedMap<String, Object> fields = new LinkedHashMap<>();

  private ProblemFields() {}

  static SequencedMap<String, Object> of(Problem problem) {
    var writer = new ProblemFields();
    writer.stipulation(problem.stipulation(), problem.diagram().turn());
    writer.board(problem.diagram().board());
    writer.diagram(problem.diagram());
    return writer.fields;
  }

  private void stipulation(Stipulation asked, Side turn) {
    fields.put("goal", asked.goal().id());
    asked.plies().ifPresent(plies -> fields.put("plies", plies));
    put("retract", asked.retract(), 0);
    put("solutions", asked.solutions(), 1);
    if (!asked.rules().isEmpty()) {
      fields.put("rules", asked.rules());
    }
    put("first", DiagramFields.id(turn), DiagramFields.id(asked.defaultTurn()));
    put("checks", asked.mustCheck() ? "" : "optional", "");
    put("interpositions", asked.countsFutile() ? "count" : "", "");
  }

  private void board(Board board) {
    put("board", board.size(), Board.STANDARD.size());
    put("zone", board.zone(), Board.defaultZone(board.ranks()));
    put("margin", board.margin(), Board.DEFAULT_MARGIN);
  }

  private void diagram(Diagram diagram) {
    for (Owner owner : Owner.values()) {
      Stream<String> placed =
          diagram.pieces().entrySet().stream()
              .filter(entry -> entry.getValue().owner() == owner)
              .sorted(Map.Entry.comparingByKey())
              .map(entry -> placed(entry.getKey(), entry.getValue()));
      words(DiagramFields.id(owner), placed);
    }
    words("stones", diagram.stones().stream().sorted(Comparator.naturalOrder()));
    words("no-drop", diagram.noDrop().stream().sorted(Comparator.naturalOrder()));
    put("attacker-hand", hand(diagram.attackerHand()), "");
    String hand = (hand(diagram.defenderHand()) + (diagram.rest() ? " rest" : "")).strip();
    put("defender-hand", hand.isEmpty() ? "none" : hand, "rest");
    for (Unseen piece : diagram.unseen()) {
      String field = DiagramFields.id(piece.side()) + "-" + piece.rule();
      if (piece.kind() == null) {
        fields.merge(field, 1, (had, _) -> (Integer) had + 1);
      } else {
        fields.merge(field, piece.kind(), (had, kind) -> had + " " + kind);
      }
    }
  }

  private static String placed(Square square, Piece piece) {
    return square + ":" + piece.kind() + (piece.royal() && !piece.kind().equals("K") ? "!" : "");
  }

  private static String hand(Hand hand) {
    return hand.counts().entrySet().stream()
        .map(held -> held.getKey() + (held.getValue() > 1 ? held.getValue().toString() : ""))
        .collect(Collectors.joining(" "));
  }

  private void words(String field, Stream<?> words) {
    put(field, words.map(Object::toString).collect(Collectors.joining(" ")), "");
  }

  private void put(String field, Object value, Object usual) {
    if (!value.equals(usual)) {
      fields.put(field, value);
    }
  }
}
