/// Makes new problems by a seeded search, and proves them sound with the solver.
@NullMarked
package banjo.tsume.classroom.compose;

import org.jspecify.annotations.NullMarked;
