package banjo.tsume.view.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/// A column beside the board, which widens with the window.
public final class SidePanel extends JPanel {
  private static final int CROWDED = 940;

  private final int least;
  private final double share;
  private boolean dispensable;

  /// A column that is at least so wide before zoom, and takes a share of a wider window.
  public SidePanel(int least, double share, String layout, String rows) {
    super(new MigLayout(layout, "[grow, fill, 0:0:]", rows));
    this.least = least;
    this.share = share;
  }

  /// A narrow column that holds one list, and gives way to the board in a narrow window.
  public static SidePanel listing(Rows rows) {
    var panel = new SidePanel(176, 0.13, "insets 8 8 8 0, fill", "[grow, fill]");
    panel.add(Parts.scrolling(rows), "w 0:0:, h 0:0:");
    panel.dispensable = true;
    return panel;
  }

  @Override
  public Dimension getPreferredSize() {
    int room = getParent() == null ? 0 : getParent().getWidth();
    int narrowest = UIScale.scale(least);
    if (dispensable && room < UIScale.scale(CROWDED)) {
      return new Dimension();
    }
    return new Dimension(Math.clamp((int) (room * share), narrowest, narrowest * 3 / 2), 0);
  }
}
