package banjo.api.widget;

import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;

/// A panel that is as wide as its scroll pane and at least as tall, so that its paragraphs wrap and
/// it scrolls only up and down.
public class Column extends JPanel implements Scrollable {
  /// An empty column.
  public Column(LayoutManager layout) {
    super(layout);
  }

  /// This column in a scroll pane with no frame.
  public final JScrollPane scrolling() {
    JScrollPane pane =
        new JScrollPane(this) {
          // Its parent lays it out afresh, since it may grow with what it holds.
          @Override
          public boolean isValidateRoot() {
            return false;
          }
        };
    pane.setBorder(BorderFactory.createEmptyBorder());
    return pane;
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return getFont().getSize() * 3 / 2;
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getParent() != null && getParent().getHeight() > getPreferredSize().height;
  }
}
