package banjo.tsume.view.tour;

import banjo.tsume.formats.Ply;
import banjo.tsume.formats.Replay;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.lessons.Remark;
import banjo.tsume.lessons.Words;
import banjo.tsume.model.Retraction;
import banjo.tsume.view.play.Played;

/// The stop at any ply of a tree of moves. One thread at a time may use it.
public final class Stops {
  private final Ply root;
  private final Game start;
  private final Replay replay;

  public Stops(Ply root, Game start) {
    this.root = root;
    this.start = start;
    replay = new Replay(root, start);
  }

  /// The same stops for another thread. Any thread may ask.
  public Stops copy() {
    return new Stops(root, start);
  }

  public Stop at(Ply ply) throws Illegal {
    Remark remark = Remark.NONE.withCaption(Words.of(ply.comment()));
    Ply parent = ply.parent();
    if (parent == null) {
      return new Stop(replay.at(ply), new Stop.Still(), remark);
    }
    Game before = replay.at(parent);
    Game game = replay.at(ply);
    Retraction back = ply.retraction().orElse(null);
    return new Stop(
        game,
        back == null
            ? new Stop.Forward(new Played(before, ply.move(), game), parent.played())
            : new Stop.Backward(new Played(game, ply.move(), before), back),
        remark);
  }
}
