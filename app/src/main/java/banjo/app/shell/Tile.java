package banjo.app.shell;

import banjo.api.scene.Scene;
import banjo.api.widget.Widgets;
import banjo.app.board.Preview;
import banjo.app.plugins.VariantCard;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/// A variant's card on the home screen.
final class Tile extends JButton {
  private final Preview preview;

  Tile(VariantCard card, Preferences preferences, Runnable enter) {
    preview = new Preview(preferences::palette);
    String name = card.name().in(preferences.locale());
    String summary = card.summary().in(preferences.locale());
    setName("card-" + card.id());
    getAccessibleContext().setAccessibleName(name);
    getAccessibleContext().setAccessibleDescription(summary);
    putClientProperty("FlatLaf.styleClass", "TILE");
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    addActionListener(_ -> enter.run());
    registerKeyboardAction(
        _ -> doClick(0), KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0), WHEN_FOCUSED);

    // The paragraph would take the clicks that are meant for the button.
    var face =
        new JPanel(
            new MigLayout(
                "insets 14 20 16 20, wrap, fill, gapy 4",
                "[grow, fill]",
                "[grow, fill]10[][top]")) {
          @Override
          public boolean contains(int x, int y) {
            return false;
          }
        };
    face.setOpaque(false);
    JLabel title = Widgets.label(name);
    title.putClientProperty("FlatLaf.styleClass", "TILE");
    face.add(preview, "hmin 0");
    face.add(title, "wmin 0");
    face.add(Widgets.styled(Widgets.paragraph(summary), Widgets.Style.MUTED), "wmin 0, h 40:40:60");
    setLayout(new BorderLayout());
    add(face);
    // The page decides the size, and would otherwise have the face measured dozens of times.
    setMinimumSize(new Dimension());
    setPreferredSize(new Dimension());
    setMaximumSize(new Dimension(Short.MAX_VALUE, Short.MAX_VALUE));
  }

  void show(Scene thumbnail) {
    preview.show(thumbnail);
  }

  boolean ready() {
    return preview.ready();
  }
}
