package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Move;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Names;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Tells a writer who moves what in a record. A record without moves never starts the engine.
final class Movers {
  private final Kifu kifu;
  private final Rulebook rulebook;
  private @Nullable Replay replay;

  Movers(Kifu kifu, Rulebook rulebook) {
    this.kifu = kifu;
    this.rulebook = rulebook;
  }

  /// The position in which a ply is played.
  Game before(Ply ply) throws Refusal {
    if (replay == null) {
      replay = new Replay(kifu.root(), Game.lenient(kifu.problem(), rulebook));
    }
    return replay.at(Objects.requireNonNull(ply.parent()));
  }

  static Side turnAfter(Ply ply, Kifu kifu) {
    Side first = kifu.problem().diagram().turn();
    return ply.number() % 2 == 0 ? first : first.opponent();
  }

  /// The visible piece that a ply moves or drops.
  static Piece piece(Ply ply, Game before) {
    return switch (ply.move()) {
      case Move.Step step -> before.at(step.from()).orElseThrow();
      case Move.Drop drop -> Names.dropped(drop, before.turn());
      case Move.Secret _ -> throw new IllegalArgumentException("An unseen piece has no name");
    };
  }

  static Square destination(Ply ply) {
    return Objects.requireNonNull(Names.destination(ply.move()));
  }

  /// Whether a ply ends where the one before it did.
  static boolean isSame(Ply ply) {
    Ply parent = ply.parent();
    return parent != null && destination(ply).equals(Names.destination(parent.played()));
  }
}
