/// What one user's Banjo runs on, with or without a window: folders, settings and plugins' hosts.
@NullMarked
package banjo.app.host;

import org.jspecify.annotations.NullMarked;
