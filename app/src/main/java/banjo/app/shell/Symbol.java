package banjo.app.shell;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import javax.swing.Icon;

/// The shell's icons: lines on a grid of 20, in the colour of their button. Drawing them directly
/// keeps an SVG parser out of the start.
enum Symbol implements Icon {
  HOME,
  BACK,
  OPEN,
  PROJECTOR,
  PLUGINS,
  SETTINGS,
  HELP,
  CLOSE;

  private static final int GRID = 20;

  @Override
  public void paintIcon(Component component, Graphics parent, int x, int y) {
    var graphics = (Graphics2D) parent.create();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.translate(x, y);
    UIScale.scaleGraphics(graphics);
    graphics.setColor(component.getForeground());
    graphics.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    strokes().forEach(graphics::draw);
    graphics.dispose();
  }

  @Override
  public int getIconWidth() {
    return UIScale.scale(GRID);
  }

  @Override
  public int getIconHeight() {
    return UIScale.scale(GRID);
  }

  private List<Shape> strokes() {
    return switch (this) {
      case HOME ->
          List.of(
              line(
                  3.5, 9, 10, 3, 16.5, 9, 16.5, 16.5, 12, 16.5, 12, 12, 8, 12, 8, 16.5, 3.5, 16.5,
                  3.5, 9));
      case BACK -> List.of(line(9, 4.5, 3.5, 10, 9, 15.5), line(4, 10, 16.5, 10));
      case OPEN ->
          List.of(line(2.5, 4.5, 8, 4.5, 10, 6.5, 17.5, 6.5, 17.5, 15.5, 2.5, 15.5, 2.5, 4.5));
      case PROJECTOR ->
          List.of(
              box(2.5, 3.5, 15, 10),
              line(10, 13.5, 10, 16.5),
              line(6.5, 17, 13.5, 17),
              line(8.8, 6.6, 12, 8.5, 8.8, 10.4, 8.8, 6.6));
      case PLUGINS ->
          List.of(
              box(3, 3, 5.5, 5.5),
              box(3, 11.5, 5.5, 5.5),
              box(11.5, 11.5, 5.5, 5.5),
              line(14.25, 2.75, 14.25, 8.75),
              line(11.25, 5.75, 17.25, 5.75));
      case SETTINGS ->
          List.of(
              line(3, 6.5, 10, 6.5),
              ring(12.5, 6.5, 2.3),
              line(15, 6.5, 17, 6.5),
              line(3, 13.5, 5, 13.5),
              ring(7.5, 13.5, 2.3),
              line(10, 13.5, 17, 13.5));
      case HELP ->
          List.of(
              ring(10, 10, 7.5),
              new Arc2D.Double(7.7, 5.9, 4.6, 4.4, 170, -260, Arc2D.OPEN),
              line(10, 10.3, 10, 11.2),
              ring(10, 13.8, 0.2));
      case CLOSE -> List.of(line(6, 6, 14, 14), line(14, 6, 6, 14));
    };
  }

  private static Path2D line(double... points) {
    return FlatUIUtils.createPath(false, points);
  }

  private static Shape ring(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private static Shape box(double x, double y, double width, double height) {
    return new RoundRectangle2D.Double(x, y, width, height, 3, 3);
  }
}
