/// House rules for Alkkagi: other stones, another board, who moves next, and how a game is won.
/// Start with [banjo.api.alkkagi.HouseRule].
@NullMarked
package banjo.api.alkkagi;

import org.jspecify.annotations.NullMarked;
