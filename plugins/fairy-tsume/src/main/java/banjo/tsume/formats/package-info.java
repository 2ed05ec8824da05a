/// Reads and writes problems and game records in every format.
@NullMarked
package banjo.tsume.formats;

import org.jspecify.annotations.NullMarked;
