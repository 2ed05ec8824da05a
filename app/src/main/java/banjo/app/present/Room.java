package banjo.app.present;

import banjo.api.variant.Screen.Place;
import banjo.api.variant.Steps;
import banjo.app.board.BoardPanel;
import banjo.app.board.Caption;
import banjo.app.board.Surround;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.util.EnumMap;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// What the room sees: the board and one large caption. A session without steps keeps the panels
/// above and below its board instead.
final class Room extends JPanel {
  private final Show show;
  private final Surround surround;
  private final Caption caption;

  Room(Show show, BoardPanel board) {
    super(
        new MigLayout(
            "insets 0, gap 0, wrap, fill, hidemode 3", "[grow, fill]", "[grow, fill][][]"));
    this.show = show;
    surround = new Surround(board);
    caption = new Caption(show::palette, 2.4);
    caption.setName("caption");
    add(surround, "w 0:100:, h 0:100:, gaptop 1.5%");
    add(caption, "h 19%!, gap 3% 3% 0 1%");
  }

  /// A sheet that hides the room's screen and takes no clicks through.
  static JComponent blind() {
    var blind =
        new JPanel(new BorderLayout()) {
          @Override
          protected void paintComponent(Graphics graphics) {
            graphics.setColor(Color.BLACK);
            graphics.fillRect(0, 0, getWidth(), getHeight());
          }
        };
    blind.setName("blind");
    blind.addMouseListener(new MouseAdapter() {});
    return blind;
  }

  void arrange(boolean stepped) {
    var panels = new EnumMap<Place, JComponent>(Place.class);
    if (!stepped) {
      panels.putAll(show.screen().panels());
      panels.remove(Place.LEFT);
      panels.remove(Place.RIGHT);
    }
    caption.setVisible(stepped);
    surround.arrange(panels);
  }

  void show(Optional<Steps.Step> step) {
    if (caption.isVisible() != step.isPresent()) {
      arrange(step.isPresent());
    }
    caption.show(step.map(Steps.Step::caption).orElse(""));
  }

  void focus() {
    surround.focus();
  }
}
