/// How a page of the fairy viewer plugs into its session, and the parts that pages share.
@NullMarked
package banjo.tsume.view.page;

import org.jspecify.annotations.NullMarked;
