/// Lessons as plain data, and the `.lesson` file that holds one.
@NullMarked
package banjo.tsume.lessons;

import org.jspecify.annotations.NullMarked;
