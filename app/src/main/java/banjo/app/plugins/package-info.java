/// Finds, installs and loads plugins and packs, and keeps the fault of one from the others.
@NullMarked
package banjo.app.plugins;

import org.jspecify.annotations.NullMarked;
