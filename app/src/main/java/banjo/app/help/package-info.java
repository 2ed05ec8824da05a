/// Shows the manual, which is a folder of Markdown pages.
@NullMarked
package banjo.app.help;

import org.jspecify.annotations.NullMarked;
