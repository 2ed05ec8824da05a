package banjo.tsume.classroom.sheet;

import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.scene.Shape.Label.Align;
import banjo.tsume.classroom.pose.Extent;
import java.util.ArrayList;
import java.util.List;

/// One page of a worksheet, filled from the top. Its unit is the point.
final class Leaf {
  static final double MARGIN = 42;

  private final Paper paper;
  private final List<Shape> shapes = new ArrayList<>();
  private double top = MARGIN;

  Leaf(Paper paper) {
    this.paper = paper;
  }

  /// What is still empty.
  Area rest() {
    return new Area(MARGIN, top, paper.width - 2 * MARGIN, paper.height - MARGIN - top);
  }

  /// Takes a band off the top of what is empty.
  Area take(double height) {
    var band = new Area(MARGIN, top, rest().width(), height);
    top += height;
    return band;
  }

  void add(Shape shape) {
    shapes.add(shape);
  }

  void write(Area area, String text, double size, Hue hue) {
    add(new Shape.Paragraph(area, text, size, hue.ink()));
  }

  /// One bold line, which is made smaller, or wrapped, if it is too long for its area.
  void headline(Area area, String text, double size) {
    if (Extent.ems(text) * 1.12 * size > area.width() || text.contains("\n")) {
      write(area, text, size, Hue.TEXT);
    } else {
      add(
          new Shape.Label(
              new Point(area.x(), area.y() + 0.6 * size),
              text,
              size,
              Hue.TEXT.ink(),
              Align.LEFT,
              true,
              null));
    }
  }

  void rule(double x, double y, double width, double thickness) {
    add(
        new Shape.Path(
            List.of(new Point(x, y), new Point(x + width, y)),
            new Line(Hue.MUTED.ink(), thickness)));
  }

  /// The finished page, with words centred at its foot.
  Scene scene(String foot) {
    var all = new ArrayList<>(shapes);
    all.add(
        new Shape.Label(
            new Point(paper.width / 2, paper.height - 0.6 * MARGIN), foot, 8, Hue.MUTED.ink()));
    return new Scene(new Area(0, 0, paper.width, paper.height), List.of(), all);
  }
}
