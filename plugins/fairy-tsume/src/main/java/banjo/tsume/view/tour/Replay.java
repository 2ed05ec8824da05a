package banjo.tsume.view.tour;

import banjo.tsume.formats.Ply;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.lessons.Remark;
import banjo.tsume.lessons.Words;
import banjo.tsume.model.Retraction;
import banjo.tsume.view.play.Played;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/// The positions of a tree of moves. It keeps every few and plays on from the nearest, so that a
/// very long record takes little memory and any ply is reached at once. One thread at a time may
/// use it.
public final class Replay {
  private static final int SPACING = 16;

  private final Game start;
  private final Map<Ply, Game> kept = new HashMap<>();

  public Replay(Game start) {
    this.start = start;
  }

  public Stop stop(Ply ply) throws Illegal {
    Remark remark = Remark.NONE.withCaption(Words.of(ply.comment()));
    Ply parent = ply.parent();
    if (parent == null) {
      return new Stop(start, new Stop.Still(), remark);
    }
    Game before = after(parent);
    Game game = ply.apply(before);
    Retraction back = ply.retraction().orElse(null);
    return new Stop(
        game,
        back == null
            ? new Stop.Forward(new Played(before, ply.move(), game), parent.played())
            : new Stop.Backward(new Played(game, ply.move(), before), back),
        remark);
  }

  private Game after(Ply target) throws Illegal {
    var ahead = new ArrayDeque<Ply>();
    Ply ply = target;
    for (Ply parent = ply.parent(); parent != null && !kept.containsKey(ply); parent = ply.parent()) {
      ahead.push(ply);
      ply = parent;
    }
    Game game = kept.getOrDefault(ply, start);
    for (Ply next : ahead) {
      game = next.apply(game);
      if (next.number() % SPACING == 0) {
        kept.put(next, game);
      }
    }
    return game;
  }
}
