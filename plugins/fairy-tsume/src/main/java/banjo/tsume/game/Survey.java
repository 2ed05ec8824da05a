package banjo.tsume.game;

import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Grid;
import banjo.tsume.engine.Inspector;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Worlds;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/// Surveys the visible pieces over all worlds: what they may reach, and what surely bears on them.
final class Survey {
  private final Worlds worlds;
  private final State state;
  private final Grid grid;
  private final Inspector inspector;

  Survey(Worlds worlds) {
    this.worlds = worlds;
    state = worlds.visible();
    grid = worlds.rules().grid();
    inspector = new Inspector(state);
  }

  /// What some pieces reach in some world.
  ///
  /// @param acting given a square and its cell, the side that the piece acts for, or -1 to leave it
  ///   out
  Set<Square> reach(IntBinaryOperator acting) {
    var squares = new HashSet<Square>();
    worlds.all(
        state,
        _ -> {
          for (int from = state.nextPiece(-1); from >= 0; from = state.nextPiece(from)) {
            int side = isSeen(from) ? acting.applyAsInt(from, state.cell(from)) : -1;
            if (side >= 0 && inspector.paralyser(from, side).isEmpty()) {
              inspector.targets(from, side).forEach(to -> squares.add(grid.named(to.square())));
            }
          }
          return true;
        });
    return Collections.unmodifiableSet(squares);
  }

  List<Influence> influences() {
    var common = new ArrayList<Influence>();
    worlds.all(
        state,
        world -> {
          if (world == 0) {
            common.addAll(influencesHere());
          } else {
            common.retainAll(influencesHere());
          }
          return !common.isEmpty();
        });
    return List.copyOf(common);
  }

  private List<Influence> influencesHere() {
    var found = new ArrayList<Influence>();
    for (int square : inspector.pieces()) {
      if (isSeen(square)) {
        add(found, square, Cell.facing(state.cell(square), state.turn()));
      }
    }
    for (int side = 0; side < 2; side++) {
      for (long check : inspector.checks(side)) {
        if (isSeen(Ply.from(check)) && isSeen(Ply.to(check))) {
          found.add(new Influence.Check(grid.named(Ply.from(check)), grid.named(Ply.to(check))));
        }
      }
    }
    return found;
  }

  private void add(List<Influence> found, int square, int acting) {
    Square at = grid.named(square);
    for (var loan : inspector.loans(square, acting)) {
      if (isSeen(loan.lender())) {
        found.add(new Influence.Loan(at, grid.named(loan.lender()), loan.kind(), loan.rule()));
      }
    }
    var by = inspector.paralyser(square, acting).orElse(null);
    if (by != null) {
      if (isSeen(by.square())) {
        found.add(new Influence.Paralysed(at, grid.named(by.square()), by.rule().about().id()));
      }
      return;
    }
    for (var hop : inspector.hops(square, acting)) {
      found.add(new Influence.Hop(at, grid.named(hop.hurdle()), grid.named(hop.to())));
    }
    var aims = inspector.computedTargets(square, acting);
    if (!aims.isEmpty()) {
      found.add(new Influence.Aim(at, aims.stream().map(t -> grid.named(t.square())).toList()));
    }
  }

  private boolean isSeen(int square) {
    return Appearance.isSeen(state.cell(square));
  }
}
