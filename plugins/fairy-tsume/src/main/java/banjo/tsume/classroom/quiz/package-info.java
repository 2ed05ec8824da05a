/// The quiz: it judges a pupil's answers with the engine, not against a stored line.
@NullMarked
package banjo.tsume.classroom.quiz;

import org.jspecify.annotations.NullMarked;
