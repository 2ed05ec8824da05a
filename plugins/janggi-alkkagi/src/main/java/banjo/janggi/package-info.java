/// House rules for Alkkagi as it is played with the pieces of janggi, Korean chess.
@NullMarked
package banjo.janggi;

import org.jspecify.annotations.NullMarked;
