package banjo.tsume.lessons;

import banjo.tsume.model.Board;
import banjo.tsume.model.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/// What the teacher adds to a position or a move.
///
/// @param caption for the room
/// @param notes for the teacher alone
/// @param select the piece that is shown selected, with its moves
/// @param show the overlays that are on
public record Remark(
    Words caption, Words notes, List<Mark> marks, Optional<Square> select, Set<Overlay> show) {
  public static final Remark NONE =
      new Remark(Words.NONE, Words.NONE, List.of(), Optional.empty(), Set.of());

  /// What a step can switch on.
  public enum Overlay {
    /// What the selected piece, or else the side to move, reaches.
    REACH,
    /// The comparison with ordinary shogi.
    COMPARE,
    /// Why it is mate, or is not.
    MATE
  }

  public Remark {
    marks = List.copyOf(marks);
    show = Set.copyOf(show);
  }

  public Remark withCaption(Words caption) {
    return new Remark(caption, notes, marks, select, show);
  }

  public Remark withNotes(Words notes) {
    return new Remark(caption, notes, marks, select, show);
  }

  public Remark withMarks(List<Mark> marks) {
    return new Remark(caption, notes, marks, select, show);
  }

  public Remark withSelect(Optional<Square> select) {
    return new Remark(caption, notes, marks, select, show);
  }

  public Remark withShow(Set<Overlay> show) {
    return new Remark(caption, notes, marks, select, show);
  }

  Remark within(Board board) {
    return withSelect(select.filter(board::contains))
        .withMarks(
            marks.stream()
                .filter(mark -> board.contains(mark.from()) && board.contains(mark.to()))
                .toList());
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
