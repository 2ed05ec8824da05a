package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.widget.Widgets;
import banjo.tsume.classroom.form.WindowHeight;
import banjo.tsume.game.Reason;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Solution;
import banjo.tsume.solver.Verdict;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.play.LiveGame;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/// The card below the board that lists the faults, or gives the verdict. Its height is fixed, so
/// that the board stays still under the pointer.
final class VerdictBar {
  private static final Messages MESSAGES = new Messages(VerdictBar.class);

  private final Workbench bench;
  private final Inspector inspector;
  private final Locale locale;
  private final boolean keepsMoves;
  private final JPanel panel = new JPanel(new MigLayout("insets 4 8 12 8, fill"));
  private final JLabel status = Widgets.label("", Widgets.Style.HEADING);
  private final JTextArea details = Widgets.paragraph("");
  private final JProgressBar busy = new JProgressBar();
  private final StepBoard steps;
  private final JButton adopt;
  private final JButton keep;

  /// Builds the card.
  ///
  /// @param keepsMoves whether a solution can be taken over as the slide's moves
  VerdictBar(
      Workbench bench, Inspector inspector, StepBoard steps, Locale locale, boolean keepsMoves) {
    this.bench = bench;
    this.inspector = inspector;
    this.locale = locale;
    this.keepsMoves = keepsMoves;
    adopt = Widgets.button("adopt", say("verdict.adopt"), this::adopt);
    this.steps = steps;
    keep = Widgets.button("steps.keepTry", say("steps.keepTry"), steps::keepRefused);
    status.setName("verdict");
    JPanel card =
        Widgets.card(
            new MigLayout("insets 6 12 8 12, fill, hidemode 3, gapy 2", "[grow]", "[30!][grow]"));
    card.add(status, "split, growx, wmin 0");
    card.add(busy, "w 80!");
    card.add(adopt);
    card.add(keep);
    card.add(Parts.scrolling(details), "newline, grow, wmin 0, hmin 0");
    panel.add(card);
    WindowHeight.follow(
        panel,
        height ->
            ((MigLayout) panel.getLayout())
                .setComponentConstraints(
                    card,
                    "grow, wmin 0, h " + (height < 0.85 ? 70 : height < 1.25 ? 108 : 130) + "!"));
  }

  JComponent panel() {
    return panel;
  }

  void refresh() {
    Slide slide = bench.draft().slide();
    List<Text> troubles =
        Stream.concat(
                inspector.refusal().stream(),
                inspector.script().stream().flatMap(script -> script.troubles().stream()))
            .toList();
    Optional<Inspector.Judgement> judgement = inspector.judgement();
    Optional<Reason> refusal = steps.live().flatMap(LiveGame::refusal);
    if (refusal.isPresent()) {
      show(say("verdict.illegal"), List.of(refusal.get().text()), true);
    } else if (!troubles.isEmpty()) {
      show(
          "× " + say(troubles.size() == 1 ? "verdict.fault" : "verdict.faults", troubles.size()),
          troubles,
          true);
    } else if (judgement.isPresent()) {
      Verdict.Status verdict = judgement.get().status();
      show(say("verdict." + verdict), judgement.get().lines(), false);
    } else if (inspector.script().isEmpty() || slide.role() instanceof Role.Solve) {
      show(say("verdict.searching"), List.of(), false);
    } else {
      show(say("verdict.legal"), List.of(MESSAGES.get("advice." + slide.role().id())), false);
    }
    busy.setVisible(inspector.isSearching());
    busy.setIndeterminate(inspector.isSearching());
    keep.setVisible(steps.refused().isPresent());
    adopt.setVisible(
        keepsMoves
            && refusal.isEmpty()
            && solution().filter(s -> !s.equals(slide.mainLine())).isPresent());
  }

  private Optional<Solution> solution() {
    return inspector.judgement().flatMap(Inspector.Judgement::solution);
  }

  private void adopt() {
    solution().ifPresent(solution -> bench.edit(draft -> draft.solvedBy(solution)));
  }

  private void show(String heading, List<Text> lines, boolean wrong) {
    status.setText(heading);
    String text = lines.stream().map(line -> line.in(locale)).collect(Collectors.joining("\n"));
    if (!text.equals(details.getText())) {
      details.setText(text);
    }
    Widgets.styled(details, wrong ? Widgets.Style.ERROR : Widgets.Style.MUTED);
  }

  private String say(String key, Object... arguments) {
    return MESSAGES.get(key, arguments).in(locale);
  }
}
