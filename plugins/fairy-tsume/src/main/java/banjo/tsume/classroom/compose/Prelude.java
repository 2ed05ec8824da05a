package banjo.tsume.classroom.compose;

import banjo.api.fairy.Side;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Stipulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/// Takes moves back from a position at random.
record Prelude(Game ending, RandomGenerator random) {
  /// Up to `count` diagrams from which so many legal plies lead to the ending.
  List<Diagram> some(int plies, int count) throws Illegal {
    List<Game> games = List.of(ending);
    for (int left = plies; left > 0; left--) {
      games = earlier(games, left > 1, count);
    }
    return games.stream()
        .map(Game::diagram)
        .map(diagram -> diagram.withHands(diagram.attackerHand(), Hand.EMPTY, true))
        .distinct()
        .toList();
  }

  /// Some positions one ply earlier, an equal share from each of these.
  ///
  /// @param goesOn whether more will be taken back, so that the defender must stand in check
  private List<Game> earlier(List<Game> games, boolean goesOn, int count) throws Illegal {
    var found = new ArrayList<Game>();
    for (int i = 0; i < games.size() && found.size() < count; i++) {
      Game game = games.get(i);
      var retractions = new ArrayList<>(game.retractions());
      Collections.shuffle(retractions, random);
      int share = found.size() + Math.max(2, count / games.size());
      for (int r = 0; r < retractions.size() && found.size() < share; r++) {
        Game before = game.retract(retractions.get(r));
        if (before.turn() == Side.ATTACKER || suitsTheDefender(before, goesOn)) {
          found.add(before);
        }
      }
    }
    return found;
  }

  /// A defender who resists can only be led to the ending if he has little choice.
  private static boolean suitsTheDefender(Game game, boolean goesOn) {
    Stipulation asked = game.stipulation();
    return (!goesOn || game.inCheck() || !asked.mustCheck())
        && (asked.goal().isHelp() || game.moves().size() <= 2);
  }
}
