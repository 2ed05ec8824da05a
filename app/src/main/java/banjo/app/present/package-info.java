/// The projector: a session's board and caption on a whole screen, and the teacher's view of it on
/// a second one.
@NullMarked
package banjo.app.present;

import org.jspecify.annotations.NullMarked;
