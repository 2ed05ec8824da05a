package banjo.tsume.view.tour;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Steps;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Solution;
import banjo.tsume.notation.Notation;
import banjo.tsume.notation.Stipulations;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.play.LiveGame;
import banjo.tsume.view.play.Switches;
import java.text.BreakIterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A tour's captions, and all its rows as one sequence of steps for the projector.
public final class Narration implements Steps {
  private static final Messages MESSAGES = new Messages(Narration.class);
  private static final int LONGEST_SOLUTION = 60;

  private final Tour tour;
  private final Switches switches;
  private @Nullable Kept<String> caption;
  private @Nullable Kept<String> solution;
  private @Nullable Kept<Step> preview;

  /// An answer that is asked for in every frame, with all that it depends on.
  private record Kept<T>(List<?> key, T value) {}

  public Narration(Tour tour, Switches switches) {
    this.tour = tour;
    this.switches = switches;
  }

  @Override
  public int count() {
    return tour.scripts().stream().mapToInt(Script::size).sum();
  }

  @Override
  public int index() {
    return tour.scripts().stream().limit(tour.position()).mapToInt(Script::size).sum() + tour.row();
  }

  private record Place(int position, int row) {}

  private Place place(int index) {
    List<Script> scripts = tour.scripts();
    int position = 0;
    int row = index;
    for (; position + 1 < scripts.size() && row >= scripts.get(position).size(); position++) {
      row -= scripts.get(position).size();
    }
    return new Place(position, Math.clamp(row, 0, scripts.get(position).size() - 1));
  }

  @Override
  public void go(int index) {
    Place place = place(index);
    tour.go(place.position(), place.row());
  }

  @Override
  public Step step(int index) {
    Place place = place(index);
    Script script = tour.scripts().get(place.position());
    if (index == index()) {
      String notes = tour.stop().map(stop -> stop.remark().notes().in(locale())).orElse("");
      String said =
          tour.stop()
              .map(stop -> tour.isAtDiagram() ? said(script, 0, stop) : caption())
              .orElseGet(this::caption);
      return new Step(tour.scene(), lines(said, objection(), verdict()), notes, solution(script));
    }
    var key = List.of(script, place, switches.look(), switches.notation());
    if (preview == null || !preview.key().equals(key)) {
      preview = new Kept<>(key, preview(script, place.row()));
    }
    return preview.value();
  }

  private Step preview(Script script, int row) {
    Look look = switches.look();
    if (!tour.isReady(script)) {
      return diagram(script, script.title());
    }
    try {
      Stop stop = script.stop(row);
      return new Step(
          stop.picture(look), said(script, row, stop), stop.remark().notes().in(locale()), "");
    } catch (Refusal refusal) {
      return diagram(script, refusal.text());
    }
  }

  private Step diagram(Script script, Text caption) {
    var picture = new BoardPicture(script.problem().diagram(), tour.rulebook(), switches.look());
    return new Step(picture.scene(), caption.in(locale()), "", "");
  }

  /// The room has no heading, so there the caption of a diagram says what is asked.
  private String said(Script script, int row, Stop stop) {
    String caption = caption(stop);
    if (row > 0) {
      return caption;
    }
    return lines(
        script.isProblem() ? stipulation(script) : "",
        caption.isEmpty() ? script.title().in(locale()) : caption);
  }

  /// What is asked in a script, or nothing if it is free play.
  public String stipulation(Script script) {
    return script.isProblem()
        ? Stipulations.text(script.problem(), tour.rulebook()).in(locale())
        : "";
  }

  /// The words under the board: the step's caption, or the user's own moves.
  public String caption() {
    if (tour.isThinking()) {
      return MESSAGES.get("thinking").in(locale());
    }
    var key = List.of(tour.stop(), switches.notation(), locale());
    if (caption == null || !caption.key().equals(key)) {
      caption = new Kept<>(key, spoken());
    }
    return caption.value();
  }

  private String spoken() {
    List<Stop> detour = tour.detour();
    if (detour.isEmpty()) {
      return tour.stop().map(this::caption).orElse("");
    }
    String moves =
        detour.subList(Math.max(0, detour.size() - 12), detour.size()).stream()
            .map(stop -> stop.label(switches.notation()).replace(' ', '\u00a0'))
            .collect(Collectors.joining("   "));
    return detour.size() > 12 ? "… " + moves : moves;
  }

  private String caption(Stop stop) {
    String caption = stop.remark().caption().in(locale()).strip();
    String move = stop.arrival() instanceof Stop.Refused ? "" : stop.label(switches.notation());
    return move.isEmpty() || caption.isEmpty() ? move + caption : move + "　" + caption;
  }

  /// Why the row cannot be shown, or why the last try was illegal; or else the empty string.
  public String objection() {
    return tour.failure()
        .or(() -> tour.board().flatMap(LiveGame::refusal).map(Reason::text))
        .map(text -> isExplained() ? firstSentence(text.in(locale())) : text.in(locale()))
        .orElse("");
  }

  /// Whether the refusal in view is the step's own, for which the caption gives the rule.
  public boolean isExplained() {
    return tour.stop()
        .filter(stop -> !stop.remark().caption().isEmpty())
        .filter(stop ->
            stop.arrival() instanceof Stop.Refused(_, var reason)
                && tour.board().flatMap(LiveGame::refusal).equals(Optional.of(reason)))
        .isPresent();
  }

  private String firstSentence(String text) {
    BreakIterator sentences = BreakIterator.getSentenceInstance(locale());
    sentences.setText(text);
    return text.substring(0, Math.max(0, sentences.next())).strip();
  }

  /// Whether it is mate, if that was asked and the step has no words of its own.
  public String verdict() {
    return tour.board()
        .filter(_ -> switches.mate() && tour.stop().orElseThrow().remark().caption().isEmpty())
        .flatMap(LiveGame::mateReport)
        .map(report -> Findings.headline(report).in(locale()))
        .orElse("");
  }

  private String solution(Script script) {
    Notation notation = switches.notation();
    var key = List.of(script, notation, locale());
    if (solution == null || !solution.key().equals(key)) {
      solution =
          new Kept<>(
              key, script.isProblem() && !tour.isThinking() ? spelled(script, notation) : "");
    }
    return solution.value();
  }

  private String spelled(Script script, Notation notation) {
    Solution line = script.mainLine();
    if (line.moves().size() > LONGEST_SOLUTION) {
      return MESSAGES.get("longSolution", line.moves().size()).in(locale());
    }
    try {
      return line.moves().isEmpty() ? "" : notation.solution(script.stop(0).game(), line);
    } catch (Refusal refusal) {
      return refusal.text().in(locale());
    }
  }

  private static String lines(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("\n"));
  }

  private Locale locale() {
    return switches.look().locale();
  }
}
