/// The Plugins page and its consent dialog: the only Swing in the handling of plugins.
@NullMarked
package banjo.app.plugins.page;

import org.jspecify.annotations.NullMarked;
