package banjo.app.present;

import banjo.api.scene.Point;
import banjo.app.board.BoardPanel;
import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The spotlight and the large pointer. They follow the mouse on either screen, and show on both.
final class Pointer extends MouseAdapter {
  private static final Shape ARROW =
      FlatUIUtils.createPath(
          0, 0, 0, 1, 0.25, 0.77, 0.42, 1.15, 0.58, 1.08, 0.41, 0.71, 0.74, 0.71);

  private final List<BoardPanel> panels = new ArrayList<>();
  private @Nullable Point at;
  private boolean spotlight;
  private boolean large;

  BoardPanel attach(BoardPanel panel) {
    panels.add(panel);
    panel.addMouseMotionListener(this);
    panel.setOverlay(graphics -> paint(graphics, panel));
    return panel;
  }

  void detachAll() {
    panels.clear();
  }

  void switchSpotlight() {
    spotlight = !spotlight;
    panels.forEach(BoardPanel::repaint);
  }

  void switchLarge() {
    large = !large;
    panels.forEach(BoardPanel::repaint);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    at = ((BoardPanel) event.getComponent()).toBoard(event.getPoint());
    if (spotlight || large) {
      panels.forEach(BoardPanel::repaint);
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    mouseMoved(event);
  }

  private void paint(Graphics2D graphics, BoardPanel panel) {
    Point2D centre = panel.toPanel(at == null ? panel.scene().bounds().centre() : at);
    double unit = Math.min(panel.getWidth(), panel.getHeight()) / 100.0;
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    if (spotlight) {
      double radius = 18 * unit;
      var shade = new Path2D.Double(Path2D.WIND_EVEN_ODD);
      shade.append(new Rectangle(panel.getSize()), false);
      shade.append(
          new Ellipse2D.Double(
              centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius),
          false);
      Color around = panel.getBackground();
      graphics.setColor(new Color(around.getRed(), around.getGreen(), around.getBlue(), 190));
      graphics.fill(shade);
    }
    if (large) {
      Shape arrow =
          new AffineTransform(9 * unit, 0, 0, 9 * unit, centre.getX(), centre.getY())
              .createTransformedShape(ARROW);
      graphics.setColor(new Color(0xE5192C));
      graphics.fill(arrow);
      graphics.setColor(Color.WHITE);
      graphics.setStroke(
          new BasicStroke((float) (0.45 * unit), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      graphics.draw(arrow);
    }
  }
}
