package banjo.tsume.classroom.quiz;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.variant.Screen.Place;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import banjo.tsume.classroom.form.WindowHeight;
import banjo.tsume.classroom.pose.Prompts;
import banjo.tsume.lessons.Slide;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.panel.Keys;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.panel.Popups;
import java.awt.event.KeyEvent;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// What surrounds the board during a question: the prompt above, and below it what was last said,
/// with the buttons. Both stay on the projector. Their heights are fixed, so the board keeps still.
final class QuestionView {
  private static final Messages MESSAGES = new Messages(QuestionView.class);

  private static final Set<String> PRIMARY = Set.of("check", "again");

  private final Desk desk;
  private final Locale locale;
  private final JPanel top = new JPanel(new MigLayout("insets 8 8 2 16, gapy 0", "[]12[grow]12[]"));
  private final JPanel bottom = new JPanel(new MigLayout("insets 4 16 12 16, fill"));
  private final JLabel prompt = Widgets.label(" ", Style.HEADING);
  private final JLabel caption = Widgets.label(" ", Style.MUTED);
  private final JLabel counter = Widgets.label("", Style.MUTED);
  private final JLabel verdict = Widgets.label("", Style.HEADING);
  private final JTextArea comment = Widgets.paragraph("");
  private final JPanel buttons = new JPanel(new MigLayout("insets 0, gap 6, hidemode 3"));
  private final JPanel card =
      Widgets.card(
          new MigLayout("insets 6 14 6 12, fill, hidemode 3, gapy 2", "[grow]", "[][grow]"));
  private final Map<JButton, BooleanSupplier> offered = new LinkedHashMap<>();
  private final JButton onward;
  private @Nullable Question question;

  /// Builds the panels.
  ///
  /// @param onward what leads on from the question; it stands out once that is over
  QuestionView(Desk desk, Action onward) {
    this.desk = desk;
    this.onward = Widgets.button(onward);
    locale = desk.stage().locale();
    prompt.setName("prompt");

    verdict.setName("ruling");
    comment.setName("comment");

    desk.stage().inTurn(this::arrange);
  }

  private void arrange() {
    top.add(Parts.back(desk), "spany 2, aligny top");
    top.add(prompt, "growx, wmin 0");
    top.add(counter, "wrap");
    top.add(caption, "span 2, growx, wmin 0");
    buttons.setOpaque(false);
    card.add(verdict, "split, growx, wmin 0");
    card.add(buttons);
    card.add(onward);
    card.add(Parts.scrolling(comment), "newline, grow, wmin 0, hmin 0");
    bottom.add(card);
    WindowHeight.follow(bottom, height -> fit(Math.clamp(height, 0.8, 3)));
  }

  /// The words grow with the window, so that a room can read them.
  private void fit(double scale) {
    Parts.font(prompt, "bold " + Math.round(160 * scale) + "%");
    Parts.font(verdict, "bold " + Math.round(125 * scale) + "%");
    Stream.<JComponent>of(caption, comment)
        .forEach(words -> Parts.font(words, Math.round(112 * scale) + "%"));
    long width = Math.round(900 * Math.max(1, scale));
    ((MigLayout) bottom.getLayout())
        .setComponentConstraints(
            card,
            "center, w 0:" + width + ":" + width + ", h " + Math.round(30 + 76 * scale) + "!");
  }

  Map<Place, JComponent> panels() {
    return Map.of(Place.TOP, top, Place.BOTTOM, bottom);
  }

  /// Starts on a question.
  ///
  /// @param place such as "2 of 5"
  void show(Question next, Text place) {
    Slide slide = next.slide;
    Text words =
        in ->
            Stream.of(slide.title(), Prompts.credit(slide))
                .map(text -> text.in(in).replace('\n', ' '))
                .filter(part -> !part.isBlank())
                .collect(Collectors.joining(" · "));
    announce(Prompts.of(slide, desk.rulebook()), words);
    counter.setText(place.in(locale));
    question = next;
    for (Question.Offer offer : next.offers()) {
      String name = MESSAGES.get(offer.key()).in(locale);
      JButton button =
          switch (offer) {
            case Question.Offer.Button(var key, _, var task) -> Widgets.button(key, name, task);
            case Question.Offer.Choice(var key, _, var choices) ->
                Popups.actions(key, name, choices);
          };
      if (PRIMARY.contains(offer.key())) {
        Widgets.styled(button, Style.PRIMARY);
      }
      offered.put(button, offer.when());
      buttons.add(button);
    }
    refresh();
  }

  /// Shows words in place of a question.
  void show(Text heading, Text words) {
    announce(heading, Text.of(""));
    verdict.setText("");
    comment.setText(words.in(locale));
    Widgets.styled(card, Style.CARD);
  }

  private void announce(Text heading, Text words) {
    question = null;
    offered.clear();
    buttons.removeAll();
    buttons.revalidate();
    card.repaint();
    counter.setText("");
    line(prompt, heading.in(locale));
    line(caption, words.in(locale));
  }

  private static void line(JLabel label, String text) {
    label.setText(text.isEmpty() ? " " : text);
    label.setToolTipText(text.isEmpty() ? null : text);
  }

  void refresh() {
    if (question == null) {
      return;
    }
    Question.Tone tone = question.tone();
    verdict.setText(MESSAGES.get("tone." + tone).in(locale));
    verdict.putClientProperty(
        "FlatLaf.styleClass", tone == Question.Tone.WRONG ? "HEADING ERROR" : "HEADING");
    comment.setText(question.comment().in(locale));
    offered.forEach((button, when) -> button.setVisible(when.getAsBoolean()));
    Widgets.styled(card, tone == Question.Tone.SOLVED ? Style.ACTIVE_CARD : Style.CARD);
    onward.putClientProperty("FlatLaf.styleClass", question.isOpen() ? null : Style.PRIMARY.name());
  }

  /// The action that asks for a hint, for a menu and its key.
  Action hint() {
    return Widgets.action(
        "hint",
        MESSAGES.get("hint").in(locale),
        Keys.plain(KeyEvent.VK_H),
        () ->
            offered.keySet().stream()
                .filter(b -> "hint".equals(b.getName()) && b.isVisible())
                .findFirst()
                .ifPresent(b -> b.doClick(0)));
  }
}
