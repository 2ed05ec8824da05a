/// The computer player and the coach, who both try flicks with the real physics.
@NullMarked
package banjo.alkkagi.opponent;

import org.jspecify.annotations.NullMarked;
