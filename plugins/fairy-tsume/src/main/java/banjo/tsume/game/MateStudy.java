package banjo.tsume.game;

import banjo.tsume.engine.Branches;
import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Grid;
import banjo.tsume.engine.Inspector;
import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Move;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// Works out why a position is mate, or is not.
final class MateStudy {
  private final Game game;
  private final Worlds worlds;
  private final Codec codec;
  private final int side;

  MateStudy(Game game) {
    this.game = game;
    worlds = game.worlds();
    codec = new Codec(worlds.rules());
    side = worlds.turn();
  }

  MateReport report() {
    if (!game.inCheck()) {
      return new MateReport.NoCheck(whyNoCheck());
    }
    List<Move> defences = defences();
    if (!defences.isEmpty()) {
      return new MateReport.Defended(defences);
    }
    var stopped = new ArrayList<MateReport.Stopped>();
    for (long attempt : tries(worlds.world(0))) {
      Move move = codec.move(attempt);
      game.objection(move).ifPresent(reason -> stopped.add(new MateReport.Stopped(move, reason)));
    }
    return new MateReport.Mate(stopped);
  }

  private List<Reason> whyNoCheck() {
    var referee = new Referee(worlds.visible(), false);
    State state = referee.state();
    if (worlds.width() == 0) {
      return new Checks(state, new Wording(state, game.rulebook())).seeming(side);
    }
    boolean never = worlds.all(state, _ -> !referee.inCheck(side));
    return never ? List.of() : List.of(Wording.plain("notEveryWorld"));
  }

  private List<Move> defences() {
    var referee = new Referee(worlds.visible(), false);
    var seen = new LinkedHashSet<Long>();
    var moves = new MoveList();
    worlds.all(
        referee.state(),
        _ -> {
          moves.truncate(0);
          referee.legal(moves, false);
          for (int i = 0; i < moves.size(); i++) {
            seen.add(Branches.seen(referee.state(), moves.get(i)));
          }
          return true;
        });
    return seen.stream().map(codec::move).toList();
  }

  /// The moves that a player would think of: flights, captures of a checker, and interpositions.
  private Set<Long> tries(State state) {
    var inspector = new Inspector(state);
    var checked = new LinkedHashSet<Integer>();
    var aims = new LinkedHashSet<Integer>();
    for (long check : inspector.checks(side)) {
      checked.add(Ply.to(check));
      if (Appearance.isSeen(state.cell(Ply.from(check)))) {
        aims.addAll(line(state, Ply.from(check), Ply.to(check)));
      }
    }
    var tries = new LinkedHashSet<Long>();
    for (int from : Stream.concat(checked.stream(), piecesOf(inspector)).distinct().toList()) {
      if (Appearance.isSeen(state.cell(from)) && Cell.obeys(state.cell(from), side)) {
        Stream.concat(
                inspector.targets(from, side).stream(), inspector.ownTargets(from, side).stream())
            .map(Inspector.Target::square)
            .filter(to -> checked.contains(from) || aims.contains(to))
            .filter(to -> state.cell(to) == 0 || Cell.obeys(state.cell(to), side ^ 1))
            .forEach(to -> tries.add(Ply.step(from, to)));
      }
    }
    if (state.held(side) != 0) {
      int slot = Long.numberOfTrailingZeros(state.held(side));
      aims.stream().filter(to -> state.cell(to) == 0).forEach(to -> tries.add(Ply.drop(slot, to)));
    }
    return tries;
  }

  private static Stream<Integer> piecesOf(Inspector inspector) {
    return Arrays.stream(inspector.pieces()).boxed();
  }

  /// The checker's square, and the squares exactly between it and the royal piece.
  private static List<Integer> line(State state, int from, int royal) {
    Grid grid = state.rules().grid();
    int files = grid.file(royal) - grid.file(from);
    int ranks = grid.rank(royal) - grid.rank(from);
    int steps = BigInteger.valueOf(files).gcd(BigInteger.valueOf(ranks)).intValue();
    var squares = new ArrayList<Integer>();
    for (int step = 0; step < steps; step++) {
      squares.add(from + (royal - from) / steps * step);
    }
    return squares;
  }
}
