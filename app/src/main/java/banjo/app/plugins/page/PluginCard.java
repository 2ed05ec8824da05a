package banjo.app.plugins.page;

import static banjo.api.widget.Widgets.label;
import static banjo.api.widget.Widgets.paragraph;
import static banjo.api.widget.Widgets.styled;

import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import banjo.app.plugins.Descriptor;
import banjo.app.plugins.Listing;
import banjo.app.plugins.Listing.State;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// The card of one plugin.
final class PluginCard {

  private final Descriptor plugin;
  private final String name;
  private final JPanel details = clear("insets 0, fillx, wrap, gapy 4", "[fill, 0:0]");
  private final JPanel heading = clear("insets 0, gapx 10", "");

  private PluginCard(Words words, Descriptor plugin) {

    this.plugin = plugin;
    this.name = words.say(plugin.name());
    heading.add(label(name, Style.HEADING), "wmin 0, aligny baseline");
    heading.add(label(plugin.version(), Style.MUTED), "aligny baseline");
    details.add(heading);
    String summary = words.say(plugin.summary());
    if (!summary.isBlank()) {
      details.add(paragraph(summary), "wmin 0");
    }
    JPanel facts = clear("insets 2 0 0 0, fillx, wrap 2, gap 12 2", "[]12[fill, grow, 0:0]");
    if (!plugin.version().isEmpty()) {
      addFact(facts, new Words.Line(words.get("author"), words.author(plugin)));
    }
    words.offers(plugin).forEach(line -> addFact(facts, line));
    details.add(facts);
  }

  static JPanel installed(Words words, Listing listing, List<JButton> buttons) {
    var card = new PluginCard(words, listing.descriptor());
    Style tone = listing.state() == State.FAILED ? Style.ERROR : Style.MUTED;
    JLabel state = label(words.get(listing.state().name().toLowerCase(Locale.ROOT)), tone);
    state.setIcon(new StateMark(listing.state()));
    state.setName("state-" + listing.id());
    card.heading.add(state, "aligny baseline, gapleft 4");
    listing
        .reason()
        .ifPresent(why -> card.details.add(styled(paragraph(words.say(why)), tone), "wmin 0"));
    return card.build(listing.running(), buttons);
  }

  static JPanel extra(Words words, Descriptor plugin, JButton install) {
    return new PluginCard(words, plugin).build(true, List.of(install));
  }

  static void addFact(JPanel facts, Words.Line line) {
    facts.add(label(line.label(), Style.MUTED), "aligny top");
    facts.add(paragraph(line.value()), "wmin 0");
  }

  static JPanel clear(String layout, String columns) {
    var panel = new JPanel(new MigLayout(layout, columns));
    panel.setOpaque(false);
    return panel;
  }

  private JPanel build(boolean lit, List<JButton> buttons) {
    JPanel card =
        Widgets.card(new MigLayout("insets 16 18 16 18", "[]16[grow, fill]16[]", "[top]"));
    card.setName("plugin-" + plugin.id());
    card.getAccessibleContext().setAccessibleName(name);
    card.add(new JLabel(new Emblem(plugin.id(), name, lit)));
    card.add(details, "wmin 0");
    JPanel actions = clear("insets 0, wrap, gapy 6", "[fill, 104::]");
    for (JButton button : buttons) {
      button.getAccessibleContext().setAccessibleName(button.getText() + ": " + name);
      actions.add(button);
    }
    card.add(actions);
    return card;
  }
}
