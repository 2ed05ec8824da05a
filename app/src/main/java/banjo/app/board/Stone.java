package banjo.app.board;

import banjo.api.scene.Shape.Disc.Material;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint.CycleMethod;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/// A Go stone or a piece of Korean chess, centred on the origin.
record Stone(double radius, Material material, String face, Color ink, Palette palette)
    implements Figure {
  @Override
  public Rectangle extent() {
    int reach = (int) (radius * 1.45) + 2;
    return new Rectangle(-reach, -reach, 2 * reach, 2 * reach);
  }

  @Override
  public void draw(Canvas canvas) {
    Shape outline =
        material == Material.OCTAGON ? Outlines.polygon(corners()) : Outlines.circle(0, 0, radius);
    if (palette.flat()) {
      canvas.fill(outline, material == Material.SLATE ? Color.BLACK : Color.WHITE);
      var stroke = new BasicStroke((float) Math.max(1, radius * 0.1));
      canvas.stroke(Outlines.placed(outline, 0.95, 0, 0), stroke, Color.BLACK);
    } else {
      Outlines.shadow(canvas, outline, radius * 0.17, 0.15);
      switch (material) {
        case SLATE -> drawSlate(canvas, outline);
        case SHELL -> drawShell(canvas, outline);
        case OCTAGON -> drawOctagon(canvas, outline);
      }
    }
    canvas.fill(Face.of(face, radius * 1.2), ink);
  }

  private void drawSlate(Canvas canvas, Shape outline) {
    canvas.fill(
        outline, gloss(new float[] {0, 0.16f, 0.45f, 1}, 0x7C8188, 0x4E5258, 0x24262A, 0x08090A));
    rim(canvas, outline, Palette.translucent(0xB8C0CC, 0.16));
  }

  private void drawShell(Canvas canvas, Shape outline) {
    canvas.fill(
        outline, gloss(new float[] {0, 0.4f, 0.75f, 1}, 0xFFFFFF, 0xF8F6F0, 0xE2DED3, 0xB9B3A4));
    var stroke = new BasicStroke((float) (radius * 0.035));
    for (int line = 0; line < 11; line++) {
      Shape growth = Outlines.circle(radius * 2.6, radius * 1.3, radius * (2.05 + 0.165 * line));
      canvas.fill(
          Outlines.within(stroke.createStrokedShape(growth), outline),
          Palette.translucent(0x8C7F62, line % 3 == 0 ? 0.075 : 0.045));
    }
    rim(canvas, outline, Palette.translucent(0x4A3F2A, 0.3));
  }

  private void drawOctagon(Canvas canvas, Shape outline) {
    float r = (float) radius;
    Color[] ivory = {new Color(0xFFFBF0), new Color(0xEBDDBE)};
    canvas.fill(outline, new LinearGradientPaint(-r, -r, r, r, new float[] {0, 1}, ivory));
    Outlines.bevel(canvas, corners(), 0.86);
    rim(canvas, outline, Palette.translucent(0x4A3210, 0.6));
  }

  private void rim(Canvas canvas, Shape outline, Color colour) {
    var stroke = new BasicStroke((float) Math.max(0.7, radius * 0.03));
    canvas.stroke(Outlines.placed(outline, 0.985, 0, 0), stroke, colour);
  }

  private Paint gloss(float[] stops, int... shades) {
    float r = (float) radius;
    Color[] colours = Arrays.stream(shades).mapToObj(Color::new).toArray(Color[]::new);
    return new RadialGradientPaint(
        -0.1f * r,
        -0.14f * r,
        1.2f * r,
        -0.34f * r,
        -0.44f * r,
        stops,
        colours,
        CycleMethod.NO_CYCLE);
  }

  private List<Point2D> corners() {
    double reach = radius * 1.04;
    return IntStream.range(0, 8)
        .mapToDouble(corner -> Math.PI / 8 + corner * Math.PI / 4)
        .<Point2D>mapToObj(a -> new Point2D.Double(reach * Math.cos(a), reach * Math.sin(a)))
        .toList();
  }
}
