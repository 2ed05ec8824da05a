package banjo.tsume.formats;

import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/// The position at any ply of a tree. It remembers one position in every few dozen, so a jump is
/// quick and a long record takes little memory. It is for one thread.
public final class Replay {
  private static final int STRIDE = 32;

  private final Map<Ply, Game> kept = new HashMap<>();
  private Ply lastPly;
  private Game lastGame;

  /// @param start the position at the root
  public Replay(Ply root, Game start) {
    kept.put(root, start);
    lastPly = root;
    lastGame = start;
  }

  /// The position after a ply.
  public Game at(Ply ply) throws Illegal {
    var ahead = new ArrayDeque<Ply>();
    Ply known = ply;
    while (!known.equals(lastPly) && !kept.containsKey(known)) {
      ahead.push(known);
      known = Objects.requireNonNull(known.parent(), "The ply is of another tree");
    }
    Game game = kept.getOrDefault(known, lastGame);
    remember(known, game);
    for (Ply next : ahead) {
      game = next.apply(game);
      remember(next, game);
    }
    return game;
  }

  void remember(Ply ply, Game game) {
    lastPly = ply;
    lastGame = game;
    if (ply.number() % STRIDE == 0) {
      kept.put(ply, game);
    }
  }
}
