/// The live board: it takes pointer and keys, plays legal moves, and animates them.
@NullMarked
package banjo.tsume.view.play;

import org.jspecify.annotations.NullMarked;
