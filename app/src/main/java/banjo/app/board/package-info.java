/// Draws scenes with Java2D, and turns the pointer and the keys into a session's input.
@NullMarked
package banjo.app.board;

import org.jspecify.annotations.NullMarked;
