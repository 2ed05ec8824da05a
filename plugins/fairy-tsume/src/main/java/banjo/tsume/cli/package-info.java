/// The subcommands `moves`, `solve`, `convert` and `rules`.
@NullMarked
package banjo.tsume.cli;

import org.jspecify.annotations.NullMarked;
