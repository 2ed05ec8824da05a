/// Diagrams on paper: worksheets, and the pictures of `banjo diagram`.
@NullMarked
package banjo.tsume.classroom.sheet;

import org.jspecify.annotations.NullMarked;
