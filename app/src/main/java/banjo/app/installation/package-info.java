/// Finds the files that came with Banjo.
@NullMarked
package banjo.app.installation;

import org.jspecify.annotations.NullMarked;
