package banjo.tsume.view.panel;

import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.tsume.view.tour.Tour;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Locale;
import javax.swing.Action;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/// The actions that step through a tour, for its menus and its buttons.
final class Stepping {
  private static final Messages MESSAGES = new Messages(Stepping.class);

  final Action previous;
  final Action next;
  final Action undo;
  final Action reset;
  final Action toEnd;
  private final Tour tour;
  private final Locale locale;

  Stepping(Tour tour, Locale locale) {
    this.tour = tour;
    this.locale = locale;
    previous = action("previous", Keys.plain(KeyEvent.VK_LEFT), tour::previous);
    next = action("next", Keys.plain(KeyEvent.VK_RIGHT), tour::next);
    undo = action("undo", Keys.command(KeyEvent.VK_Z), tour::previous);
    reset = action("reset", null, () -> tour.goToRow(0));
    toEnd = action("toEnd", null, () -> tour.goToRow(Integer.MAX_VALUE));
  }

  List<Action> editActions() {
    return List.of(undo, reset);
  }

  List<Action> stepActions() {
    return List.of(next, previous, toEnd);
  }

  void refresh() {
    previous.setEnabled(!tour.isAtDiagram() || tour.position() > 0);
    next.setEnabled(tour.hasNext());
    undo.setEnabled(!tour.isAtDiagram());
    reset.setEnabled(!tour.isAtDiagram());
    toEnd.setEnabled(tour.row() + 1 < tour.script().size());
  }

  Action action(String id, @Nullable KeyStroke key, Runnable task) {
    return Widgets.action(id, MESSAGES.get(id).in(locale), key, task);
  }
}
