package banjo.app.plugins.page;

import banjo.app.plugins.Listing.State;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import javax.swing.Icon;
import javax.swing.UIManager;

/// A disc, a ring or a cross, so that a state does not rest on colour alone.
record StateMark(State state) implements Icon {
  @Override
  public int getIconWidth() {
    return UIScale.scale(10);
  }

  @Override
  public int getIconHeight() {
    return getIconWidth();
  }

  @Override
  public void paintIcon(Component component, Graphics graphics, int x, int y) {
    var g = (Graphics2D) graphics.create();
    FlatUIUtils.setRenderingHints(g);
    g.translate(x, y);
    UIScale.scaleGraphics(g);
    g.setStroke(new BasicStroke(1.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.setColor(component.getForeground());
    switch (state) {
      case RUNNING -> {
        g.setColor(UIManager.getColor("Actions.Green"));
        g.fill(new Ellipse2D.Float(0.5f, 0.5f, 9, 9));
      }
      case DISABLED -> g.draw(new Ellipse2D.Float(1, 1, 8, 8));
      case FAILED -> {
        g.draw(new Line2D.Float(1.5f, 1.5f, 8.5f, 8.5f));
        g.draw(new Line2D.Float(1.5f, 8.5f, 8.5f, 1.5f));
      }
    }
    g.dispose();
  }
}
