/// The entry point, which chooses between the window and a subcommand.
@NullMarked
package banjo.app;

import org.jspecify.annotations.NullMarked;
