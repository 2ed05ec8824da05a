/// Solves problems and judges their soundness.
@NullMarked
package banjo.tsume.solver;

import org.jspecify.annotations.NullMarked;
