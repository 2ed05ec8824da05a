package banjo.tsume.authoring;

import banjo.api.fairy.Side;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Stipulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/// Takes things out of a position for as long as it shows the same defect.
///
/// @param rule the id of the rule under test, which stays
record Shrinker(Probe probe, String rule) {
  Defect smallest(Defect found) {
    for (Problem simpler : simpler(found.problem())) {
      if (probe.of(simpler) instanceof Probe.Faulty(Defect defect)
          && defect.sort().equals(found.sort())) {
        return smallest(defect);
      }
    }
    return found;
  }

  /// The diagram with no piece that a rule defines or hides.
  static Diagram without(String rule, Diagram diagram) {
    var pieces = new HashMap<>(diagram.pieces());
    pieces.values().removeIf(piece -> piece.kind().equals(rule));
    return diagram
        .withPieces(pieces)
        .withHands(
            without(rule, diagram.attackerHand()),
            without(rule, diagram.defenderHand()),
            diagram.rest())
        .withUnseen(List.of());
  }

  private static Hand without(String kind, Hand hand) {
    var counts = new HashMap<>(hand.counts());
    counts.keySet().removeIf(held -> held.kind().equals(kind));
    return new Hand(counts);
  }

  /// Each problem that is one step simpler.
  private List<Problem> simpler(Problem problem) {
    Stipulation asked = problem.stipulation();
    Stream<Problem> fewerRules =
        asked.rules().stream()
            .filter(id -> !id.equals(rule))
            .map(id -> asked.rules().stream().filter(other -> !other.equals(id)).toList())
            .map(rules -> problem.with(asked.withRules(rules)));
    return Stream.concat(fewerRules, simpler(problem.diagram()).stream().map(problem::with))
        .filter(other -> !other.equals(problem))
        .toList();
  }

  private static List<Diagram> simpler(Diagram diagram) {
    Hand attacker = diagram.attackerHand();
    Hand defender = diagram.defenderHand();
    var all = new ArrayList<Diagram>();
    all.add(diagram.withSquares(Set.of(), diagram.noDrop()));
    all.add(diagram.withSquares(diagram.stones(), Set.of()));
    for (var held : attacker.counts().keySet()) {
      all.add(diagram.withHands(attacker.plus(held, -1), defender, diagram.rest()));
    }
    for (var held : defender.counts().keySet()) {
      all.add(diagram.withHands(attacker, defender.plus(held, -1), diagram.rest()));
    }
    var pieces = new TreeMap<>(diagram.pieces());
    pieces.keySet().forEach(square -> all.add(diagram.with(square, null)));
    pieces.forEach(
        (square, piece) -> all.add(diagram.with(square, new Piece(piece.kind(), piece.owner()))));
    all.add(diagram.withTurn(Side.ATTACKER));
    return all;
  }
}
