package banjo.tsume.solver.help;

import banjo.tsume.engine.Cursor;
import java.util.List;

/// Positions at one distance from the diagram, from which depth-first searches can start.
interface Frontier {
  /// The distance, in plies.
  int depth();

  int size();

  /// A cursor at one of the positions, for a member of the [Crew].
  Cursor at(int member, int index);

  /// Puts on a route the ways to some of the positions, which have so many plies left.
  void mark(List<Integer> indexes, int left, Route route);
}
