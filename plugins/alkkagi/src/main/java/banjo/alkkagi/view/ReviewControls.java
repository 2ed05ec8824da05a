package banjo.alkkagi.view;

import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_Z;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Result;
import banjo.alkkagi.match.Score;
import banjo.api.variant.Screen;
import banjo.api.variant.Screen.Menu;
import banjo.api.variant.Screen.Place;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import net.miginfocom.swing.MigLayout;

/// The trophy above the board, and the replay and the ways onward below it.
final class ReviewControls {
  /// The slider's steps in one flick.
  private static final int FINENESS = 200;

  private final Visit visit;
  private final ReviewPhase review;
  private final Form form;
  private final Match match;
  private final Game game;
  private final Reel reel;

  ReviewControls(Visit visit, ReviewPhase review, Form form) {
    this.visit = visit;
    this.review = review;
    this.form = form;
    match = review.record.match();
    game = review.record.game();
    reel = review.reel;
  }

  Screen screen() {
    boolean series = game.result().isPresent() && match.champion(game).isEmpty();
    String onward = game.playable() ? "continue" : series ? "next-game" : "rematch";
    Action goOn = form.action(onward, Form.key(VK_N), review::goOn);
    Action title = form.action("to-title", Form.key(VK_Q), visit::title);
    Action slow = form.action("slow", Form.key(VK_R), () -> reel.length() > 0, review::slow);
    Action undo = form.action("undo", Form.command(VK_Z), review::canUndo, review::undo);
    Action save = form.action("save", Form.command(VK_S), () -> visit.save(review.record));
    Action share = form.action("share", null, () -> game.result().isPresent(), review::share);

    var bar = new JPanel(new MigLayout("insets 0 12 14 16, fillx, gapy 8", "[][grow][]"));
    form.stage.inTurn(() -> bar.add(transport(slow), "span, w 300:720:720, align center, wrap"));
    form.stage.inTurn(() -> {
      bar.add(Widgets.styled(form.button(title, Symbol.BACK), Style.QUIET));
      bar.add(form.button(undo, Symbol.UNDO), "skip, split, h 36!");
      bar.add(form.button(save, Symbol.SAVE), "h 36!");
      bar.add(form.button(share, Symbol.SHARE), "h 36!");
      bar.add(Widgets.styled(form.button(goOn, Symbol.PLAY), Style.PRIMARY), "h 36!, wmin 140");
    });
    JComponent top = game.result().map(this::banner).orElseGet(this::cards);
    visit.room.between(top, bar);
    return new Screen(
        form.say(review.words.heading()),
        "alkkagi",
        Map.of(Place.TOP, top, Place.BOTTOM, bar),
        Map.of(
            Menu.FILE, List.of(save, share),
            Menu.EDIT, List.of(undo),
            Menu.VIEW, List.of(slow),
            Menu.VARIANT, List.of(goOn, title)));
  }

  private JComponent cards() {
    return new Cards(
            review.words, reel::stones, () -> reel.game().flicks(), s -> s == reel.game().turn())
        .build(form);
  }

  private JComponent banner(Result result) {
    var top = new JPanel(new MigLayout("insets 8 16 4 16, fill"));
    form.stage.inTurn(() -> top.add(card(result), "align center, w 0:max(pref,720):"));
    return top;
  }

  private JComponent card(Result result) {
    JPanel card = Widgets.card(new MigLayout("insets 6 20 6 24, gap 0, filly", "[]16[grow][]"));
    var trophy = new JLabel(Symbol.trophy());
    trophy.setName("trophy");
    trophy.getAccessibleContext().setAccessibleName(form.say("trophy"));
    card.add(trophy);
    JLabel winner = named("winner", form.say(review.words.winner(game, result)), Style.TITLE);
    winner.setToolTipText(winner.getText());
    card.add(
        stacked("left", winner, named("reason", form.say(result.reason()), Style.MUTED)), "wmin 0");
    if (match.bestOf() > 1) {
      card.add(
          score("series", form.say("bestOf", match.bestOf()), match.scoreAfter(game)),
          "gapleft 32, wmin pref");
    }
    card.add(score("tally", form.say("tally"), visit.tally.score()), "gapleft 32, wmin pref");
    return Widgets.styled(card, Style.ACTIVE_CARD);
  }

  private JComponent score(String id, String caption, Score score) {
    return stacked(
        "center",
        named(id, form.say(review.words.score(score)), Style.HEADING),
        Widgets.label(caption, Style.MUTED));
  }

  private static JComponent stacked(String alignment, JLabel upper, JLabel lower) {
    var panel = new JPanel(new MigLayout("insets 0, gap 0, wrap", "[" + alignment + "]"));
    panel.setOpaque(false);
    panel.add(upper, "wmin 0");
    panel.add(lower, "wmin 0");
    return panel;
  }

  private JComponent transport(Action slow) {
    Action back = form.action("back", null, () -> reel.position() > 0, review::back);
    Action forward =
        form.action("forward", null, () -> reel.position() < reel.length(), review::forward);
    Action play = form.action("watch", null, () -> reel.length() > 0, review::playOrPause);
    JButton playButton = form.symbolButton(play, Symbol.PLAY);
    form.bind(
        reel::running,
        running -> playButton.setIcon((running ? Symbol.PAUSE : Symbol.PLAY).icon(playButton)));
    JLabel counter = named("position", "", Style.MUTED);
    form.bind(() -> reel.game().flicks() + " / " + reel.length(), counter::setText);

    var panel = new JPanel(new MigLayout("insets 0, fillx, gap 0", "[][][]8[grow,fill]8[56::]4[]"));
    panel.add(form.symbolButton(back, Symbol.PREVIOUS));
    panel.add(playButton);
    panel.add(form.symbolButton(forward, Symbol.NEXT));
    panel.add(slider());
    panel.add(counter, "align center");
    panel.add(Widgets.styled(form.button(slow, Symbol.SLOW), Style.QUIET));
    return panel;
  }

  private JSlider slider() {
    var slider = new JSlider(0, reel.length() * FINENESS);
    slider.setName("scrubber");
    slider.getAccessibleContext().setAccessibleName(form.say("scrubber"));
    slider.setRequestFocusEnabled(false);
    form.bind(this::notch, slider::setValue);
    slider.addChangeListener(_ -> {
      if (slider.getValue() != notch()) {
        form.act(() -> reel.seek((double) slider.getValue() / FINENESS));
      }
    });
    return slider;
  }

  private int notch() {
    return (int) Math.round(reel.position() * FINENESS);
  }

  private static JLabel named(String id, String text, Style style) {
    JLabel label = Widgets.label(text, style);
    label.setName(id);
    return label;
  }
}
