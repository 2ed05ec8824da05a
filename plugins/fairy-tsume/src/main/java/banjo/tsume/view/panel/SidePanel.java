package banjo.tsume.view.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// A column beside the board, which widens with the window.
public final class SidePanel extends JPanel {
  private final int least;
  private final double share;

  /// A column that is at least so wide before zoom, and takes a share of a wider window.
  public SidePanel(int least, double share, String layout, String rows) {
    super(new MigLayout(layout, "[grow, fill, 0:0:]", rows));
    this.least = least;
    this.share = share;
  }

  /// A narrow column that holds one list.
  public static SidePanel listing(Rows rows) {
    var panel = new SidePanel(176, 0.13, "insets 8 8 8 0, fill", "[grow, fill]");
    panel.add(Parts.scrolling(rows), "w 0:0:, h 0:0:");
    return panel;
  }

  @Override
  public Dimension getPreferredSize() {
    int room = getParent() == null ? 0 : getParent().getWidth();
    int narrowest = UIScale.scale(least);
    return new Dimension(Math.clamp((int) (room * share), narrowest, narrowest * 3 / 2), 0);
  }
}
