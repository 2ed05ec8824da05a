/// Solves the goals in which both sides work together, and retro problems.
///
/// A search only finds the positions that lie on solutions. [banjo.tsume.solver.help.Tally] then
/// counts and lists the lines through them.
@NullMarked
package banjo.tsume.solver.help;

import org.jspecify.annotations.NullMarked;
