/// The game itself, as immutable values: placing stones, taking turns, and who has won.
@NullMarked
package banjo.alkkagi.match;

import org.jspecify.annotations.NullMarked;
