/// The window: its themes, header, menus, home screen and settings, and the stage on which a
/// variant's session runs. It knows no game.
@NullMarked
package banjo.app.shell;

import org.jspecify.annotations.NullMarked;
