package banjo.alkkagi.view;

import banjo.alkkagi.art.BoardArt;
import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import java.util.List;
import java.util.Locale;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// The two players' cards above the board, with the number of flicks between them.
///
/// @param stones the stones as they are shown, so that a count drops at the moment of a fall
/// @param active whether a side's card has the lime frame
record Cards(
    Words words, Supplier<List<Stone>> stones, IntSupplier flicks, Predicate<Side> active) {
  JComponent build(Form form) {
    var panel =
        new JPanel(
            new MigLayout(
                "insets 8 16 4 16, align center",
                "[200:340:340,fill]12[96!,center]12[200:340:340,fill]",
                "[60!,fill]"));
    form.stage.inTurn(() -> panel.add(card(form, Side.BLACK)));
    form.stage.inTurn(() -> panel.add(counter(form)));
    form.stage.inTurn(() -> panel.add(card(form, Side.WHITE)));
    return panel;
  }

  private JComponent counter(Form form) {
    var panel = new JPanel(new MigLayout("insets 0, gap 0, wrap, align center center", "[center]"));
    JLabel count = Widgets.label("", Style.HEADING);
    count.setName("flicks");
    form.bind(() -> Integer.toString(flicks.getAsInt()), count::setText);
    panel.add(Widgets.label(form.say("flicks"), Style.MUTED));
    panel.add(count);
    return panel;
  }

  private JComponent card(Form form, Side side) {
    String id = side.name().toLowerCase(Locale.ROOT);
    JPanel card =
        Widgets.card(new MigLayout("insets 0 12 0 16, fill", "[]8[grow,fill]8[]", "[center]"));
    card.setName(id + "-card");
    form.bind(
        () -> active.test(side), on -> Widgets.styled(card, on ? Style.ACTIVE_CARD : Style.CARD));

    Kind kind = own(side).stream().map(Stone::kind).findFirst().orElse(Kind.go(side));
    card.add(new JLabel(form.stage.thumbnail(BoardArt.portrait(kind), 40, 40)));

    var lines = new JPanel(new MigLayout("insets 0, gap 0, wrap, fillx, hidemode 3"));
    lines.setOpaque(false);
    JLabel name = Widgets.label(form.say(words.player(side)));
    name.putClientProperty("FlatLaf.style", "font: bold +1");
    name.setName(id + "-name");
    name.setToolTipText(name.getText());
    lines.add(name, "wmin 0");
    JLabel status = Widgets.label("", Style.MUTED);
    status.setName(id + "-status");
    form.bind(
        () -> (seriesMarks(side) + (active.test(side) ? form.say("turn") : "")).strip(),
        text -> {
          status.setText(text);
          status.setVisible(!text.isEmpty());
        });
    lines.add(status, "wmin 0");
    card.add(lines, "wmin 0");

    JLabel left = Widgets.label("");
    left.putClientProperty("FlatLaf.style", "font: bold +10");
    left.setName(id + "-left");
    form.bind(
        () -> own(side).stream().filter(stone -> !stone.out()).count() + "/" + own(side).size(),
        left::setText);
    card.add(left);
    return card;
  }

  /// A filled star for each win in the series, and an empty one for each still needed.
  private String seriesMarks(Side side) {
    int bestOf = words.match().bestOf();
    int wins = words.match().score().of(side);
    return bestOf == 1 ? "" : "★".repeat(wins) + "☆".repeat(bestOf / 2 + 1 - wins) + "  ";
  }

  private List<Stone> own(Side side) {
    return stones.get().stream().filter(stone -> stone.side() == side).toList();
  }
}
