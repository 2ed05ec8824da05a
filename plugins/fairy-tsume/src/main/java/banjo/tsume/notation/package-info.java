/// Moves, solutions and stipulations as people and machines spell them.
@NullMarked
package banjo.tsume.notation;

import org.jspecify.annotations.NullMarked;
