package banjo.tsume.classroom.pose;

import banjo.api.fairy.About;
import banjo.api.fairy.Kind;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.classroom.form.RulePicker;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Stipulations;
import banjo.tsume.view.tour.SlideScript;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/// Puts the question of a position into words, for the screen and for paper.
public final class Prompts {
  private static final Messages MESSAGES = new Messages(Prompts.class);

  private Prompts() {}

  /// What is asked, with the rules: "Madrasi: is this mate?". An example has its rules alone.
  public static Text of(Slide slide, Rulebook rulebook) {
    Problem problem = slide.problem();
    List<String> ids = problem.stipulation().rules();
    Text rules = locale -> RulePicker.names(ids, rulebook, locale);
    Text question =
        switch (slide.role()) {
          case Role.Solve _ -> Stipulations.text(problem, rulebook);
          case Role.Example _ -> rules;
          case Role.IsMate _ -> MESSAGES.get("ask.mate." + problem.diagram().turn());
          case Role.Reach(var at) ->
              MESSAGES.get("ask.reach", name(problem, at, rulebook), at.digits());
        };
    boolean named = slide.role() instanceof Role.Solve || slide.role() instanceof Role.Example;
    return named || ids.isEmpty() ? question : MESSAGES.get("ask.under", rules, question);
  }

  private static Text name(Problem problem, Square at, Rulebook rulebook) {
    return Optional.ofNullable(problem.diagram().pieces().get(at))
        .flatMap(piece -> rulebook.kind(piece.kind()))
        .map(Kind::name)
        .orElse(MESSAGES.get("ask.piece"));
  }

  /// Author and source, and the label of a position that a program made. It may be empty.
  public static Text credit(Slide slide) {
    return SlideScript.credit(slide);
  }

  /// Each rule and special piece of these positions, stated in a sentence on a line of its own.
  public static Text rules(List<Slide> slides, Rulebook rulebook) {
    List<About> used =
        slides.stream()
            .flatMap(slide -> Theme.of(slide.problem()).ids().stream())
            .distinct()
            .flatMap(id -> rulebook.entry(id).stream())
            .map(Rulebook.Entry::about)
            .toList();
    return locale ->
        used.stream()
            .map(about -> MESSAGES.get("ask.under", about.name(), about.gist()).in(locale))
            .collect(Collectors.joining("\n"));
  }

  /// What a goal asks for, in a sentence.
  public static Text goal(Goal goal) {
    return MESSAGES.get("goal." + goal.id());
  }
}
