package banjo.app.plugins.page;

import static banjo.api.widget.Widgets.label;
import static banjo.api.widget.Widgets.paragraph;
import static banjo.api.widget.Widgets.styled;

import banjo.api.widget.Column;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import banjo.app.plugins.Candidate;
import banjo.app.plugins.Descriptor;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.LayoutManager2;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.function.BooleanSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;

/// Asks before a plugin is installed or removed. Enter and Escape both decline, so that nobody
/// agrees by accident.
final class Question {
  private static final int WIDTH = 560;
  private static final int LONGEST_VALUE = 400;

  private final Words words;
  private final Component parent;
  private final JPanel body =
      new JPanel(new MigLayout("insets 24, fillx, wrap, gapy 16", "[fill, 0:0]"));
  private boolean agreed;

  private Question(Component parent, Words words, Descriptor plugin, String question) {
    this.parent = parent;
    this.words = words;
    String name = words.say(plugin.name());
    JPanel head = PluginCard.clear("insets 0, fillx", "[]14[grow, fill]");
    head.add(new JLabel(new Emblem(plugin.id(), name, true)));
    head.add(label(words.get(question, name), Style.HEADING), "wmin 0");
    body.add(head);
  }

  /// Builds the question that shows what a file is and what it could do, before any of its code
  /// runs.
  static BooleanSupplier toInstall(Component parent, Words words, Candidate candidate) {
    Descriptor plugin = candidate.descriptor();
    var question = new Question(parent, words, plugin, "ask.install");
    var facts =
        new Column(new MigLayout("insets 0, fillx, wrap 2, gapy 5", "[]16[fill, grow, 0:0]"));
    String version =
        candidate
            .replaces()
            .map(old -> words.get("replaces", plugin.version(), old))
            .orElse(plugin.version());
    addFact(facts, words.get("file"), String.valueOf(candidate.file().getFileName()));
    addFact(facts, words.get("version"), plugin.id() + " " + version);
    addFact(facts, words.get("author"), words.author(plugin));
    addFact(facts, words.get("contents"), words.say(plugin.summary()));
    words.offers(plugin).forEach(line -> addFact(facts, line.label(), line.value()));
    facts.add(label("SHA-256", Style.MUTED), "aligny top");
    facts.add(digest(candidate.sha256()), "wmin 0");
    question.body.add(facts.scrolling(), "hmin 0");
    question.body.add(
        caution(words.get(candidate.pack() ? "caution.pack" : "caution.jar"), candidate.pack()));
    return () -> question.ask("consent", "install");
  }

  static boolean toRemove(Component parent, Words words, Descriptor plugin) {
    var question = new Question(parent, words, plugin, "ask.remove");
    question.body.add(paragraph(words.get("caution.remove")), "wmin 0");
    return question.ask("removal", "remove");
  }

  /// However much a plugin says of itself, the warning and the buttons stay on the screen.
  private static void addFact(JPanel facts, String label, String value) {
    String line = value.replaceAll("\\s+", " ").strip();
    if (!line.isEmpty()) {
      boolean fits = line.length() <= LONGEST_VALUE;
      PluginCard.addFact(
          facts, new Words.Line(label, fits ? line : line.substring(0, LONGEST_VALUE) + "…"));
    }
  }

  private static JTextArea digest(String sha256) {
    JTextArea digest = paragraph(sha256);
    digest.setName("sha256");
    digest.setFocusable(true);
    digest.getAccessibleContext().setAccessibleName("SHA-256");
    return digest;
  }

  private static JPanel caution(String text, boolean harmless) {
    JPanel card = Widgets.card(new MigLayout("insets 14, fillx", "[]12[grow, fill, 0:0]", "[top]"));
    card.add(
        new JLabel(
            UIManager.getIcon("OptionPane." + (harmless ? "informationIcon" : "warningIcon"))));
    JTextArea caution = paragraph(text);
    caution.setName("caution");
    card.add(caution, "wmin 0, aligny center");
    return card;
  }

  private boolean ask(String name, String answer) {
    var dialog =
        new JDialog(
            SwingUtilities.getWindowAncestor(parent),
            words.get("title"),
            Dialog.DEFAULT_MODALITY_TYPE);
    dialog.setName(name);
    dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
    JButton no = Widgets.button("decline", words.get("cancel"), dialog::dispose);
    JButton yes =
        Widgets.button(
            "agree",
            words.get(answer),
            () -> {
              agreed = true;
              dialog.dispose();
            });
    JPanel buttons = PluginCard.clear("insets 4 0 0 0, nogrid, fillx", "");
    buttons.add(styled(yes, Style.PRIMARY), "tag ok, wmin 104");
    buttons.add(no, "tag cancel, wmin 104");
    body.add(buttons);
    dialog.setContentPane(body);
    for (int key : new int[] {KeyEvent.VK_ESCAPE, KeyEvent.VK_ENTER}) {
      body.registerKeyboardAction(
          _ -> dialog.dispose(), KeyStroke.getKeyStroke(key, 0), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }
    fit(dialog);
    no.requestFocusInWindow();
    dialog.setVisible(true);
    return agreed;
  }

  /// Wrapped text knows its height only once it has been laid out at its width.
  private void fit(JDialog dialog) {
    Rectangle screen = dialog.getGraphicsConfiguration().getBounds();
    int width = Math.min(UIScale.scale(WIDTH), screen.width * 19 / 20);
    body.setSize(width, Short.MAX_VALUE);
    layOut(body);
    int height = Math.min(body.getPreferredSize().height, screen.height * 9 / 10);
    body.setPreferredSize(new Dimension(width, height));
    dialog.pack();
    dialog.setLocationRelativeTo(dialog.getOwner());
  }

  private static void layOut(Container container) {
    container.doLayout();
    for (Component child : container.getComponents()) {
      layOut((Container) child);
    }
    // A layout keeps the sizes that it was told before the widths were known.
    if (container.getLayout() instanceof LayoutManager2 layout) {
      layout.invalidateLayout(container);
    }
  }
}
