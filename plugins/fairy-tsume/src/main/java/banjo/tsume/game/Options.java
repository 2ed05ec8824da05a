package banjo.tsume.game;

import static banjo.tsume.game.Wording.MESSAGES;

import banjo.tsume.engine.Branches;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Move;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// The moves that may be played in some world, where each leads, and why others may not be.
final class Options {
  /// How many worlds are asked whether they all object to a move for the same reason.
  private static final int SAMPLE = 200;

  private final Worlds worlds;
  private final boolean mustCheck;
  private final @Nullable Branches branches;

  Options(Worlds worlds, boolean mustCheck) {
    this.worlds = worlds;
    this.mustCheck = mustCheck;
    branches = worlds.width() == 0 ? null : Branches.of(worlds, mustCheck);
  }

  long[] moves() {
    return branches == null ? Branches.plain(worlds.visible(), mustCheck) : branches.moves();
  }

  boolean allow(long move) {
    return branches == null
        ? Ply.isAsPlayed(move) && move != 0 && new Referee(worlds.visible(), mustCheck).allows(move)
        : Arrays.stream(branches.moves()).anyMatch(allowed -> allowed == move);
  }

  Optional<Worlds> after(long move) {
    if (!allow(move)) {
      return Optional.empty();
    }
    if (branches != null) {
      return Optional.of(branches.after(move));
    }
    State state = worlds.visible();
    state.make(move);
    return Optional.of(Worlds.of(state));
  }

  /// Why a move that is not allowed is not.
  Reason objection(Move move, Rulebook rulebook) {
    long ply = new Codec(worlds.rules()).ply(move).orElse(0);
    if (ply == 0) {
      return new Reason(MESSAGES.get("noSuchMove", move), List.of(), null);
    }
    if (!Ply.isAsPlayed(ply)) {
      return Wording.plain(worlds.width() == 0 ? "nothingHidden" : "inNoWorld");
    }
    Reason first = new Objections(worlds.world(0), mustCheck, rulebook).to(ply);
    String said = worlds.count() == 1 ? "" : first.text().in(Locale.ENGLISH);
    for (int world = 1; world < worlds.count(); world += 1 + worlds.count() / SAMPLE) {
      Reason other = new Objections(worlds.world(world), mustCheck, rulebook).to(ply);
      if (!other.text().in(Locale.ENGLISH).equals(said)) {
        return Wording.then(
            Wording.then(Wording.plain("inNoWorld"), Wording.plain("inOne")), first);
      }
    }
    return first;
  }
}
