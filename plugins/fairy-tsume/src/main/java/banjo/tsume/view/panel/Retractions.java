package banjo.tsume.view.panel;

import banjo.api.widget.Widgets;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.lessons.Act;
import banjo.tsume.model.Retraction;
import banjo.tsume.notation.Notation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Action;

/// The moves that can be taken back, as a list to choose from.
public final class Retractions {
  private Retractions() {}

  public static List<Action> of(Game game, Notation notation, Consumer<Act> chosen) {
    var actions = new ArrayList<Action>();
    for (Retraction retraction : game.retractions()) {
      try {
        String name = notation.retraction(game, retraction);
        actions.add(
            Widgets.action(
                "back-" + retraction,
                name,
                null,
                () -> chosen.accept(new Act.TakeBack(retraction))));
      } catch (Illegal e) {
        throw new IllegalStateException("The engine refused a retraction that it listed.", e);
      }
    }
    actions.sort(Comparator.comparing(action -> (String) action.getValue(Action.NAME)));
    return actions;
  }
}
