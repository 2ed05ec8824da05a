/// The catalogue of rules, and the page that shows a lesson.
@NullMarked
package banjo.tsume.view.catalogue;

import org.jspecify.annotations.NullMarked;
