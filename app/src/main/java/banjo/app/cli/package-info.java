/// The command line: `banjo plugins`, and the subcommands that plugins bring.
@NullMarked
package banjo.app.cli;

import org.jspecify.annotations.NullMarked;
