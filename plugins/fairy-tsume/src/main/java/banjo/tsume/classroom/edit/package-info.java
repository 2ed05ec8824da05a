/// The editor of positions and lessons: what an edit does, the pages, saving and recovery.
@NullMarked
package banjo.tsume.classroom.edit;

import org.jspecify.annotations.NullMarked;
