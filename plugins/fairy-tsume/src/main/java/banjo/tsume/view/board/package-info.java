/// Turns a diagram, and what its rules do to it, into a scene. One board unit is one square.
@NullMarked
package banjo.tsume.view.board;

import org.jspecify.annotations.NullMarked;
