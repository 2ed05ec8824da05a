/// Solves the goals against which the defender resists: mate and selfmate.
@NullMarked
package banjo.tsume.solver.resist;

import org.jspecify.annotations.NullMarked;
