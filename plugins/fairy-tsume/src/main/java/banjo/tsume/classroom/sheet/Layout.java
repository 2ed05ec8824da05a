package banjo.tsume.classroom.sheet;

import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Slide;
import java.util.List;

/// How a worksheet is laid out.
///
/// @param examples whether the lesson's examples are printed too
record Layout(Paper paper, Density density, boolean examples, boolean answers) {

  /// How many diagrams a page holds.
  enum Density {
    FOUR(2, 2),
    SIX(2, 3),
    NINE(3, 3);

    final int columns;
    final int rows;

    Density(int columns, int rows) {
      this.columns = columns;
      this.rows = rows;
    }

    int perPage() {
      return columns * rows;
    }
  }

  /// The questions and their answers, as large as they can be without another page. A lesson with
  /// no question prints its examples.
  static Layout usual(Lesson lesson, Paper paper) {
    boolean examples = lesson.questions().isEmpty();
    int count = new Layout(paper, Density.SIX, examples, true).printed(lesson).size();
    return new Layout(
        paper,
        count <= 4 ? Density.FOUR : count > 6 && count <= 9 ? Density.NINE : Density.SIX,
        examples,
        true);
  }

  List<Slide> printed(Lesson lesson) {
    return examples ? lesson.slides() : lesson.questions();
  }
}
