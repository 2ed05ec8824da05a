/// The Swing panels around a tour's board: captions, moves, explanations and the solver.
@NullMarked
package banjo.tsume.view.panel;

import org.jspecify.annotations.NullMarked;
