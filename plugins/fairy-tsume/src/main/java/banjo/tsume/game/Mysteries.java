package banjo.tsume.game;

import static banjo.tsume.game.Wording.MESSAGES;

import banjo.api.fairy.Kind;
import banjo.tsume.engine.Branches;
import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.FirstWorlds;
import banjo.tsume.engine.Kinds;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Secrets;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// Works out what each hidden piece may still be, and why it cannot be the rest.
final class Mysteries {
  private final Game game;
  private final Worlds worlds;
  private final Kinds kinds;
  private final Codec codec;

  /// The position before, and the move that led from it.
  record Origin(Game game, long move) {}

  Mysteries(Game game) {
    this.game = game;
    worlds = game.worlds();
    kinds = worlds.rules().kinds();
    codec = new Codec(worlds.rules());
  }

  List<Mystery> list(@Nullable Origin origin) {
    Map<Integer, Set<Integer>> kindsBySquare = new TreeMap<>();
    Map<Integer, Set<Integer>> secretsByGroup = new TreeMap<>();
    var secrets = new BitSet();
    for (int world = 0; world < worlds.count(); world++) {
      for (int i = 0; i < worlds.width(); i++) {
        secrets.set(worlds.secret(world, i));
      }
    }
    for (int secret : secrets.stream().toArray()) {
      int cell = Secrets.cell(secret);
      if ((cell & Cell.PLACE_HIDDEN) != 0) {
        secretsByGroup
            .computeIfAbsent(cell & (Cell.HIDDEN | Cell.NEUTRAL), _ -> new HashSet<>())
            .add(secret);
      } else if (!Secrets.isInHand(secret)) {
        kindsBySquare
            .computeIfAbsent(Secrets.square(secret), _ -> new TreeSet<>())
            .add(Cell.kind(cell));
      }
    }
    var found = new ArrayList<Mystery>();
    kindsBySquare.forEach((square, left) -> found.add(ofKind(square, left, origin)));
    secretsByGroup.forEach((group, members) -> found.add(ofPlace(group, members)));
    return List.copyOf(found);
  }

  private Mystery ofPlace(int group, Set<Integer> secrets) {
    var squares = new HashSet<Square>();
    var left = new TreeSet<Integer>();
    for (int secret : secrets) {
      left.add(Cell.kind(secret));
      if (!Secrets.isInHand(secret)) {
        squares.add(worlds.rules().grid().named(Secrets.square(secret)));
      }
    }
    return new Mystery.OfPlace(
        codec.hider(group),
        Sides.of(Cell.facing(group, 0)),
        left.stream().map(kinds::get).toList(),
        squares,
        secrets.stream().anyMatch(Secrets::isInHand));
  }

  private Mystery ofKind(int square, Set<Integer> indexes, @Nullable Origin origin) {
    List<Kind> left = indexes.stream().map(kinds::get).toList();
    var struck = new ArrayList<Mystery.Struck>();
    int before = origin == null ? 0 : squareBefore(origin, square);
    Mystery.OfKind earlier = origin == null ? null : earlier(origin.game(), before);
    if (origin != null && earlier != null) {
      earlier.struck().stream().filter(s -> !left.contains(s.kind())).forEach(struck::add);
      for (Kind kind : earlier.kinds()) {
        if (!left.contains(kind)) {
          struck.add(new Mystery.Struck(kind, whyNoLonger(origin, before, kind)));
        }
      }
    } else {
      String rule = codec.hider(Cell.KIND_HIDDEN);
      for (Kind kind : game.rulebook().hiding(rule).orElseThrow().candidates()) {
        if (!left.contains(kind)) {
          Reason reason = origin == null ? whyNever(square, kind) : Wording.plain("struck.play");
          struck.add(new Mystery.Struck(kind, reason));
        }
      }
    }
    return new Mystery.OfKind(worlds.rules().grid().named(square), left, struck);
  }

  /// Where the piece on a square stood before the move, or 0 if it was dropped.
  private int squareBefore(Origin origin, int square) {
    long move = origin.move();
    boolean captorReborn = worlds.rules().rebearsCaptor();
    if (square == Ply.reborn(move)) {
      return captorReborn ? Ply.from(move) : Ply.to(move);
    }
    return square == Ply.to(move) ? Ply.from(move) : square;
  }

  private Mystery.@Nullable OfKind earlier(Game before, int square) {
    Square named = worlds.rules().grid().named(square);
    for (Mystery mystery : before.mysteries()) {
      if (mystery instanceof Mystery.OfKind piece && piece.square().equals(named)) {
        return piece;
      }
    }
    return null;
  }

  /// Tries the kind in the diagram.
  private Reason whyNever(int square, Kind kind) {
    State state = worlds.world(0);
    int cell = state.remove(square);
    if (kind == Kind.KING && FirstWorlds.hasKing(state, Cell.facing(cell, 0))) {
      return Wording.plain("struck.king");
    }
    boolean royal = kind == Kind.KING || codec.piece(cell).royal();
    state.put(
        square, Cell.withKind(cell & ~Cell.ROYAL, kinds.indexOf(kind)) | (royal ? Cell.ROYAL : 0));
    Square named = worlds.rules().grid().named(square);
    List<Reason> faults = Faults.of(state, game.rulebook());
    return faults.stream()
        .filter(fault -> fault.squares().contains(named))
        .findFirst()
        .or(() -> faults.stream().findFirst())
        .orElseGet(() -> new Reason(MESSAGES.get("struck.set", kind.name()), List.of(), null));
  }

  /// Tries the move in an earlier world in which the piece had the kind.
  private Reason whyNoLonger(Origin origin, int square, Kind kind) {
    Worlds before = origin.game().worlds();
    long move = origin.move();
    State state = before.visible();
    int[] chosen = {0};
    before.all(
        state,
        world -> {
          chosen[0] = world;
          return Cell.kind(state.cell(square)) != kinds.indexOf(kind);
        });
    State world = before.world(chosen[0]);
    long[] allowed = Branches.plain(world, game.stipulation().mustCheck());
    if (Arrays.stream(allowed).anyMatch(seen -> seen == move)) {
      return Wording.plain(Ply.promotes(move) ? "struck.promoted" : "struck.play");
    }
    return Ply.isAsPlayed(move)
        ? new Objections(world, game.stipulation().mustCheck(), game.rulebook()).to(move)
        : Wording.plain("struck.play");
  }
}
