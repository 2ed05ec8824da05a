package banjo.alkkagi.view;

import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;

/// A panel that keeps to the width it is given, and scrolls if it is too tall.
final class Column extends JPanel implements Scrollable {
  Column(LayoutManager layout) {
    super(layout);
  }

  JScrollPane scrolling() {
    var pane =
        new JScrollPane(this) {
          // Its parent lays it out afresh, since it grows with what it holds.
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
    return getFont().getSize() * 2;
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
    return false;
  }
}
