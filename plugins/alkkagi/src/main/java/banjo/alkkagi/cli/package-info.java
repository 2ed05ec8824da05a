/// The `banjo alkkagi` subcommands.
@NullMarked
package banjo.alkkagi.cli;

import org.jspecify.annotations.NullMarked;
