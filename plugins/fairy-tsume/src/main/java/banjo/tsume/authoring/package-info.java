/// Serves those who add rules: reads rule packs, checks plugins, and writes a project to start
/// from.
@NullMarked
package banjo.tsume.authoring;

import org.jspecify.annotations.NullMarked;
