/// What the pages that show lessons and records share: the frame, export and the way to the
/// classroom.
@NullMarked
package banjo.tsume.view.show;

import org.jspecify.annotations.NullMarked;
