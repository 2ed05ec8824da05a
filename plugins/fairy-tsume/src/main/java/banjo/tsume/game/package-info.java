/// The engine as people meet it: immutable positions that list, play and explain their moves.
@NullMarked
package banjo.tsume.game;

import org.jspecify.annotations.NullMarked;
