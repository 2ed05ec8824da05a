/// The fairy viewer as the shell sees it: a variant, and a session that holds a pile of pages.
@NullMarked
package banjo.tsume.view;

import org.jspecify.annotations.NullMarked;
