package banjo.tsume.lessons;

import java.util.ArrayList;
import java.util.List;

/// What the teacher adds to a position or a move.
///
/// @param caption for the room
/// @param notes for the teacher alone
public record Remark(Words caption, Words notes, List<Mark> marks) {
  public static final Remark NONE = new Remark(Words.NONE, Words.NONE, List.of());

  public Remark {
    marks = List.copyOf(marks);
  }

  public Remark withCaption(Words caption) {
    return new Remark(caption, notes, marks);
  }

  public Remark withNotes(Words notes) {
    return new Remark(caption, notes, marks);
  }

  public Remark withMarks(List<Mark> marks) {
    return new Remark(caption, notes, marks);
  }

  /// Draws a mark in place of any on the same squares, or rubs it out if it is already there.
  public Remark toggled(Mark mark) {
    var changed = new ArrayList<>(marks);
    changed.removeIf(old -> old.from().equals(mark.from()) && old.to().equals(mark.to()));
    if (!marks.contains(mark)) {
      changed.add(mark);
    }
    return withMarks(changed);
  }
}
