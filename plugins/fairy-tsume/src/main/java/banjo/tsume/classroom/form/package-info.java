/// Swing controls that the classroom's pages share, each bound to a value.
@NullMarked
package banjo.tsume.classroom.form;

import org.jspecify.annotations.NullMarked;
