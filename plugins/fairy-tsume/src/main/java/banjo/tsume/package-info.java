/// The plugin's variant, which joins the viewer to the classroom that is built on it.
@NullMarked
package banjo.tsume;

import org.jspecify.annotations.NullMarked;
