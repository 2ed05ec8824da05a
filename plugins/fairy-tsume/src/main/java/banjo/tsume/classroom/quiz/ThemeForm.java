package banjo.tsume.classroom.quiz;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.tsume.classroom.compose.Feature;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.classroom.form.Form;
import banjo.tsume.classroom.form.RulePicker;
import banjo.tsume.model.Goal;
import banjo.tsume.view.page.Desk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/// The choice of what a new problem is to be like.
final class ThemeForm {
  private static final Messages MESSAGES = new Messages(ThemeForm.class);
  private static final List<Feature> EXTRAS =
      List.of(
          new Feature.Neutral(),
          new Feature.Royal(),
          new Feature.SecondKing(),
          new Feature.Stone(),
          new Feature.NoDrop());

  private ThemeForm() {}

  static Form of(Desk desk, Supplier<Theme> theme, Consumer<Theme> change) {
    var form = new Form(MESSAGES, desk.stage());
    form.heading("new.wish");
    new RulePicker(
            desk,
            true,
            () -> theme.get().ids(),
            ids -> change.accept(theme.get().using(ids, desk.rulebook())))
        .addTo(form);
    form.choice(
        "aim",
        Goal.values(),
        () -> theme.get().asked().goal(),
        goal -> change.accept(theme.get().asking(goal, usualPlies(goal, theme.get()))));
    form.number(
        "plies",
        1,
        Theme.MOST_PLIES,
        () -> theme.get().asked().plies().orElseThrow(),
        plies -> change.accept(theme.get().asking(theme.get().asked().goal(), plies)));
    for (Feature extra : EXTRAS) {
      form.flag(
          "extra." + extra.getClass().getSimpleName(),
          () -> theme.get().features().contains(extra),
          on -> {
            var features = new ArrayList<>(theme.get().features());
            features.remove(extra);
            features.addAll(on ? List.of(extra) : List.of());
            change.accept(theme.get().with(features));
          });
    }
    return form;
  }

  /// A length near the present one in which the attacker starts.
  private static int usualPlies(Goal goal, Theme theme) {
    int plies = theme.asked().plies().orElseThrow();
    return goal.starter(plies) == Side.ATTACKER ? plies : plies == 1 ? 2 : plies - 1;
  }
}
