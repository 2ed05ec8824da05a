/// A game between two players at one screen, under any rules.
@NullMarked
package banjo.tsume.classroom.match;

import org.jspecify.annotations.NullMarked;
