/// Generates, makes and unmakes moves on primitive arrays, for any board and any rules.
///
/// Sides are numbers here: 0 is the attacker and 1 the defender.
@NullMarked
package banjo.tsume.engine;

import org.jspecify.annotations.NullMarked;
