/// Turns games, pulls and flicks into shapes for the shell to draw.
@NullMarked
package banjo.alkkagi.art;

import org.jspecify.annotations.NullMarked;
