package banjo.tsume.view.panel;

import banjo.api.variant.Stage;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;

/// The place of a panel that is built only when it is first wanted, such as a tab's.
public final class Drawer<T extends JComponent> extends JPanel {
  private final Supplier<T> builder;
  private @Nullable T content;

  public Drawer(Supplier<T> builder) {
    super(new BorderLayout());
    this.builder = builder;
    setOpaque(false);
  }

  /// A drawer that is opened in the stage's next turn.
  public static <T extends JComponent> Drawer<T> soon(Stage stage, Supplier<T> builder) {
    var drawer = new Drawer<>(builder);
    stage.inTurn(drawer::open);
    return drawer;
  }

  /// Opens the drawer of the chosen tab, now and whenever another is chosen.
  public static void follow(JTabbedPane tabs) {
    Runnable open =
        () -> {
          if (tabs.getSelectedComponent() instanceof Drawer<?> drawer) {
            drawer.open();
          }
        };
    tabs.addChangeListener(_ -> open.run());
    open.run();
  }

  /// The panel, built now if need be.
  public T open() {
    if (content == null) {
      content = builder.get();
      add(content);
      revalidate();
    }
    return content;
  }

  /// Asks the panel each time, since its answer may depend on the room around the drawer.
  @Override
  public Dimension getPreferredSize() {
    return content == null ? new Dimension() : content.getPreferredSize();
  }

  /// The panel, if it has been built.
  public Optional<T> opened() {
    return Optional.ofNullable(content);
  }
}
