package banjo.app.board;

import banjo.api.scene.Ink;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape.Arrow;
import banjo.api.scene.Shape.Grid;
import banjo.api.scene.Shape.Path;
import banjo.api.scene.Shape.Ring;
import banjo.api.scene.Shape.Tint;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/// Draws what is made of lines and flat colour: grids, rings, paths, arrows and tints.
record Marks(Canvas canvas, Palette palette, Viewport view) {
  void draw(Grid grid) {
    Rectangle2D area = view.toCanvas(grid.area());
    var fade = new Fade(grid.fadeLeft() * view.scale(), grid.fadeRight() * view.scale());
    double cell = Math.min(area.getWidth() / grid.columns(), area.getHeight() / grid.rows());
    double exact = cell * (palette == Palette.CONTRAST ? 0.034 : 0.018);
    double thin = Math.max(1, Math.rint(exact));
    double thick = cell < 20 ? thin : Math.max(thin + 1, Math.rint(exact * 2.2));
    double strength = palette.flat() ? 1 : Math.clamp(0.3 + exact * 0.6, 0.3, 0.8);
    for (int column = 0; column <= grid.columns(); column++) {
      double x = area.getX() + area.getWidth() * column / grid.columns();
      double width = column == 0 || column == grid.columns() ? thick : thin;
      double top = Math.rint(area.getY() - thick / 2);
      double bottom = Math.rint(area.getMaxY() - thick / 2) + thick;
      canvas.fill(
          new Rectangle2D.Double(Math.rint(x - width / 2), top, width, bottom - top),
          palette.colour(Ink.Hue.BLACK.ink(strength * fade.opacity(area, x))));
    }
    for (int row = 0; row <= grid.rows(); row++) {
      double y = area.getY() + area.getHeight() * row / grid.rows();
      double width = row == 0 || row == grid.rows() ? thick : thin;
      var line =
          new Rectangle2D.Double(
              Math.rint(area.getX()), Math.rint(y - width / 2), Math.rint(area.getWidth()), width);
      fade.fill(canvas, line, palette.colour(Ink.Hue.BLACK.ink(strength)));
    }
    double radius = Math.min(cell * 0.1, Math.max(area.getWidth(), area.getHeight()) * 0.0055);
    for (Point star : grid.stars()) {
      Point2D at = view.toCanvas(star);
      double x = Math.rint(at.getX() - thin / 2) + thin / 2;
      double y = Math.rint(at.getY() - thin / 2) + thin / 2;
      canvas.fill(
          Outlines.circle(x, y, radius + thin / 2),
          palette.colour(Ink.Hue.BLACK.ink(0.9 * fade.opacity(area, x))));
    }
  }

  void draw(Ring ring) {
    Point2D centre = view.toCanvas(ring.centre());
    var arc = new Arc2D.Double();
    double radius = ring.radius() * view.scale();
    arc.setArcByCenter(
        centre.getX(), centre.getY(), radius, 90 - ring.start(), -ring.sweep(), Arc2D.OPEN);
    draw(arc, ring.line());
  }

  void draw(Path path) {
    draw(Outlines.line(path.points().stream().map(view::toCanvas).toList()), path.line());
  }

  private void draw(Shape course, Line line) {
    Ink ink = line.ink();
    boolean pale =
        ink.hue() == Ink.Hue.ACCENT || ink.hue() == Ink.Hue.WHITE || ink.hue() == Ink.Hue.YELLOW;
    if (pale) {
      // Pale lines are as bright as the wood, and need a dark edge to be seen on it.
      double edge = ink.opacity() * ink.opacity() * (palette.flat() ? 0.9 : 0.3);
      canvas.stroke(
          course, stroke(line, 1.8), Palette.translucent(palette.flat() ? 0 : 0x1C2400, edge));
    }
    canvas.stroke(course, stroke(line, 0), palette.colour(ink));
  }

  private BasicStroke stroke(Line line, double extra) {
    float width = (float) Math.max(1, line.width() * view.scale());
    float[] dashes =
        switch (line.dash()) {
          case SOLID -> null;
          case DASHED -> new float[] {width * 2.6f, width * 2.8f};
          case DOTTED -> new float[] {0.01f, width * 2.1f};
        };
    return new BasicStroke(
        (float) (width + extra), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0);
  }

  void draw(Arrow arrow) {
    Point from = arrow.from();
    Point to = arrow.to();
    double length = from.distance(to);
    if (length == 0) {
      return;
    }
    double bow = 2 * arrow.bend();
    Point control =
        from.towards(to, 0.5).plus((from.y() - to.y()) * bow, (to.x() - from.x()) * bow);
    double head = Math.min(arrow.line().width() * 2.4 + 4 / view.scale(), length * 0.6);
    Point2D start = view.toCanvas(from);
    Point2D middle = view.toCanvas(control);
    Point2D neck = view.toCanvas(to.towards(control, head / to.distance(control)));
    var shaft = new QuadCurve2D.Double();
    shaft.setCurve(start, middle, neck);
    var place = AffineTransform.getTranslateInstance(neck.getX(), neck.getY());
    place.rotate(to.x() - control.x(), to.y() - control.y());
    place.scale(head * view.scale(), head * view.scale());
    Shape tip =
        Outlines.polygon(
            List.of(
                new Point2D.Double(1, 0),
                new Point2D.Double(0, 0.62),
                new Point2D.Double(0, -0.62)));
    // One outline, so that a translucent arrow is no darker where its head meets its shaft.
    var whole = new Area(stroke(arrow.line(), 0).createStrokedShape(shaft));
    whole.add(new Area(place.createTransformedShape(tip)));
    canvas.fill(whole, palette.colour(arrow.line().ink()));
  }

  void draw(Tint tint) {
    Rectangle2D area = view.snapped(tint.area());
    Color colour = palette.colour(tint.ink());
    double side = Math.min(area.getWidth(), area.getHeight());
    switch (tint.fill()) {
      // In print, black characters must stand out from it.
      case SOLID ->
          canvas.fill(
              area,
              palette == Palette.PRINT && tint.ink().hue() != Ink.Hue.WHITE
                  ? Palette.translucent(colour.getRGB(), Math.min(tint.ink().opacity(), 0.14))
                  : colour);
      case HATCHED ->
          canvas.stamp(
              new Hatching((int) area.getWidth(), (int) area.getHeight(), colour),
              new Point2D.Double(area.getX(), area.getY()),
              1);
      case FRAME -> {
        double width = Math.max(1, Math.rint(Math.min(side, view.scale()) * 0.06));
        var frame = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        frame.append(area, false);
        frame.append(
            new Rectangle2D.Double(
                area.getX() + width,
                area.getY() + width,
                area.getWidth() - 2 * width,
                area.getHeight() - 2 * width),
            false);
        canvas.fill(frame, colour);
      }
    }
  }
}
