/// What is on the board: immutable shapes in board coordinates. A plugin never paints; it makes a
/// [banjo.api.scene.Scene], and the shell draws that in the window, on the projector and on paper.
@NullMarked
package banjo.api.scene;

import org.jspecify.annotations.NullMarked;
