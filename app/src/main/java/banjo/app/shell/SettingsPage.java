package banjo.app.shell;

import banjo.api.widget.Column;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/// Language, theme, zoom and motion. Each choice takes effect at once.
final class SettingsPage extends Column {
  private final Preferences preferences;
  private final JPanel card =
      Widgets.card(new MigLayout("insets 26 30 28 30, wrap, fillx, gapy 8", "[grow, fill]"));

  SettingsPage(Preferences preferences) {
    super(new MigLayout("insets 20, fill", "[center]", "[center]"));
    this.preferences = preferences;
    choice(
        "language",
        List.of("en", "ja", "ko"),
        language -> Locale.of(language).getDisplayLanguage(Locale.of(language)),
        preferences.locale().getLanguage(),
        preferences::setLanguage);
    choice(
        "theme",
        List.of(Theme.values()),
        theme -> preferences.text("theme." + theme),
        preferences.theme(),
        preferences::setTheme);
    choice("zoom", Preferences.ZOOMS, zoom -> zoom + "%", preferences.zoom(), preferences::setZoom);
    heading("motion");
    var motion = new JCheckBox(preferences.text("reduceMotion"), preferences.reducedMotion());
    motion.setName("reduce-motion");
    motion.setOpaque(false);
    motion.addActionListener(_ -> preferences.setReducedMotion(motion.isSelected()));
    card.add(motion);
    add(card, "w min:640:640");
  }

  private void heading(String key) {
    card.add(
        Widgets.label(preferences.text(key), Style.HEADING),
        card.getComponentCount() == 0 ? "" : "gaptop 14");
  }

  private <T> void choice(
      String key, List<T> options, Function<T, String> names, T chosen, Consumer<T> choose) {
    heading(key);
    var row = new JPanel(new MigLayout("insets 0, gap 6, fillx, wrap 4", "[grow, fill, sg]"));
    row.setOpaque(false);
    row.getAccessibleContext().setAccessibleName(preferences.text(key));
    var group = new ButtonGroup();
    for (T option : options) {
      var button = new JToggleButton(names.apply(option), option.equals(chosen));
      button.setName(key + "-" + option.toString().toLowerCase(Locale.ROOT));
      button.addActionListener(_ -> choose.accept(option));
      group.add(button);
      row.add(button, "hmin 36");
    }
    card.add(row);
  }
}
