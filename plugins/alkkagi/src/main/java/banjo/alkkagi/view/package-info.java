/// Alkkagi in the window. A visit goes through phases: title, placement, play and review.
@NullMarked
package banjo.alkkagi.view;

import org.jspecify.annotations.NullMarked;
