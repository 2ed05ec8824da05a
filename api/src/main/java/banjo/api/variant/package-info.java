/// How a plugin meets the shell: variants and their sessions in the window, subcommands in the
/// terminal, and the host that serves both.
@NullMarked
package banjo.api.variant;

import org.jspecify.annotations.NullMarked;
