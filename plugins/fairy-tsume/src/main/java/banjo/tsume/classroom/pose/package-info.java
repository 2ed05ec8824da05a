/// A position put as a question: its words, its printed diagram and its answer.
@NullMarked
package banjo.tsume.classroom.pose;

import org.jspecify.annotations.NullMarked;
