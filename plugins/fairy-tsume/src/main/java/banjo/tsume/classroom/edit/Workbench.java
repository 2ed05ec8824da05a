package banjo.tsume.classroom.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// The draft that all parts of the editor work on, with undo and redo.
final class Workbench {
  private final Deque<Draft> past = new ArrayDeque<>();
  private final Deque<Draft> future = new ArrayDeque<>();
  private final Runnable changed;
  private Draft draft;
  private @Nullable Object typingIn;

  /// Starts with no history.
  ///
  /// @param changed hears of every edit, and of every change of the place in view
  Workbench(Draft draft, Runnable changed) {
    this.draft = draft;
    this.changed = changed;
  }

  Draft draft() {
    return draft;
  }

  /// Makes a change. One that only moves the view is not a step of the history.
  void edit(UnaryOperator<Draft> change) {
    apply(null, change);
  }

  /// Makes a change that is undone together with those just before it in the same field.
  void type(String field, UnaryOperator<Draft> change) {
    apply(List.of(field, draft.index(), draft.address()), change);
  }

  private void apply(@Nullable Object field, UnaryOperator<Draft> change) {
    Draft next = change.apply(draft);
    if (next.equals(draft)) {
      return;
    }
    if (!next.lesson().equals(draft.lesson())) {
      if (field == null || !field.equals(typingIn)) {
        past.push(draft);
      }
      future.clear();
    }
    typingIn = field;
    draft = next;
    changed.run();
  }

  boolean canUndo() {
    return !past.isEmpty();
  }

  boolean canRedo() {
    return !future.isEmpty();
  }

  void undo() {
    travel(past, future);
  }

  void redo() {
    travel(future, past);
  }

  private void travel(Deque<Draft> from, Deque<Draft> to) {
    if (!from.isEmpty()) {
      to.push(draft);
      draft = from.pop();
      typingIn = null;
      changed.run();
    }
  }
}
