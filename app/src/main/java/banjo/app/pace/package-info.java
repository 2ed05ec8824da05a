/// Keeps each event short, by doing long work on the event thread in parts.
@NullMarked
package banjo.app.pace;

import org.jspecify.annotations.NullMarked;
