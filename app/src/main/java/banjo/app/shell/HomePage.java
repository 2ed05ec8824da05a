package banjo.app.shell;

import banjo.api.widget.Column;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import banjo.app.host.Environment;
import banjo.app.plugins.Plugins;
import banjo.app.plugins.VariantCard;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/// The first screen: a card for each variant, and the files opened last. The cards are drawn from
/// descriptors; plugins are loaded for their thumbnails only once the page has been painted.
final class HomePage extends Column {
  private static final int COLUMNS = 3;
  private static final int RECENT_FILES = 4;

  private final Environment environment;
  private final Shell shell;
  private final Errands errands;
  private final Map<VariantCard, Tile> tiles = new LinkedHashMap<>();
  private boolean painted;

  HomePage(Environment environment, Commands commands, Errands errands) {
    super(
        new MigLayout(
            "insets 20 28 20 28, wrap, fillx, gapy 0",
            "[grow, center]",
            "16:push[]2[]26[]22[]6[]12:push"));
    this.environment = environment;
    this.errands = errands;
    shell = commands.shell();
    Preferences preferences = commands.preferences();
    setName("home-page");
    var name = new JPanel(new MigLayout("insets 0, gap 14", "", "[baseline]"));
    name.add(wordmark("Banjo", "WORDMARK"));
    name.add(wordmark("盤上", "KANJI"));
    add(name);
    add(Widgets.label(preferences.text("tagline"), Style.MUTED), "wmin 0");

    var cards = new JPanel(new MigLayout("insets 0, gap 24, fill, wrap " + COLUMNS));
    for (VariantCard card : environment.plugins().variants()) {
      shell
          .turns()
          .add(() -> {
            var tile = new Tile(card, preferences, () -> shell.enter(card));
            tiles.put(card, tile);
            cards.add(tile, "sg tile, w 180:430:430, h 220:500:500");
          });
    }
    if (environment.plugins().variants().isEmpty()) {
      cards.add(Widgets.label(preferences.text("noVariants")));
    }
    add(cards);

    var doors = new JPanel(new MigLayout("insets 0, gap 8"));
    doors.add(Commands.button(commands.open(), Symbol.OPEN));
    doors.add(Widgets.label(preferences.text("dropHint"), Style.MUTED), "wmin 0");
    add(doors, "wmin 0");
    add(recent(commands), "wmin 0");
    moveFocus(KeyboardFocusManager::focusNextComponent, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN);
    moveFocus(KeyboardFocusManager::focusPreviousComponent, KeyEvent.VK_LEFT, KeyEvent.VK_UP);
  }

  /// Whether every card shows its thumbnail.
  boolean complete() {
    return painted && tiles.values().stream().allMatch(Tile::ready);
  }

  @Override
  protected void paintChildren(Graphics graphics) {
    super.paintChildren(graphics);
    if (!painted && graphics.getClipBounds().getMaxY() >= getVisibleRect().getMaxY()) {
      painted = true;
      firePropertyChange("painted", false, true);
      // A file that is being opened gets the processor first.
      var _ = errands.after(shell.isEntering() ? 1 : 0, this::loadThumbnails);
    }
  }

  private void moveFocus(Consumer<KeyboardFocusManager> move, int... keys) {
    for (int key : keys) {
      registerKeyboardAction(
          _ -> move.accept(KeyboardFocusManager.getCurrentKeyboardFocusManager()),
          KeyStroke.getKeyStroke(key, 0),
          WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }
  }

  private void loadThumbnails() {
    if (isDisplayable()) {
      tiles.forEach(this::loadThumbnail);
    }
  }

  private void loadThumbnail(VariantCard card, Tile tile) {
    Plugins plugins = environment.plugins();
    var _ =
        errands.background(
            () -> {
              var variant = plugins.variant(card);
              return plugins.guarded(
                  card.plugin(), () -> variant.thumbnail(environment.host(card.plugin())));
            },
            tile::show);
  }

  private static JLabel wordmark(String text, String style) {
    JLabel label = Widgets.label(text);
    label.putClientProperty("FlatLaf.styleClass", style);
    return label;
  }

  private static JPanel recent(Commands commands) {
    var row = new JPanel(new MigLayout("insets 0, gap 6"));
    List<Path> files = commands.preferences().recent();
    for (Path file : files.subList(0, Math.min(files.size(), RECENT_FILES))) {
      JButton button = Widgets.button(commands.shell().opener().reopening(file));
      button.setToolTipText(file.toString());
      row.add(button, "w 40:pref:220");
    }
    return row;
  }

  /// The cards shrink before the page scrolls.
  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getParent().getHeight() >= getMinimumSize().height;
  }
}
