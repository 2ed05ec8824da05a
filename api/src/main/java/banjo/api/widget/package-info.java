/// Swing parts in the look of the shell, for the panels around the board.
@NullMarked
package banjo.api.widget;

import org.jspecify.annotations.NullMarked;
