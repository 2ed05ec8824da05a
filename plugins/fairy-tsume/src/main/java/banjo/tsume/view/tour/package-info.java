/// Steps through the positions of a lesson or a record on a live board, and says in words what the
/// board shows. It has no Swing.
@NullMarked
package banjo.tsume.view.tour;

import org.jspecify.annotations.NullMarked;
