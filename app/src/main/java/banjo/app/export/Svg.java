package banjo.app.export;

import banjo.api.scene.Scene;
import banjo.app.board.Canvas;
import banjo.app.board.Figure;
import banjo.app.board.Painter;
import banjo.app.board.Palette;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/// Writes a scene as SVG. Each figure is defined once and used wherever it stands.
final class Svg implements Canvas {
  /// How many numbers follow each of the path commands "MLQCZ".
  private static final int[] NUMBERS = {2, 2, 4, 6, 0};

  private final StringBuilder xml = new StringBuilder();
  private final Map<Figure, Integer> figures = new HashMap<>();
  private int ids;

  private Svg() {}

  static byte[] of(Scene scene, Palette palette, Dimension size) {
    var svg = new Svg();
    svg.write(
        """
        <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
        width="%d" height="%d" viewBox="0 0 %d %d" role="img"><desc>%s</desc>\
        """,
        size.width / 2, size.height / 2, size.width, size.height, escaped(scene.description()));
    svg.fill(new Rectangle(size), Color.WHITE);
    Painter.draw(scene, svg, palette, new Rectangle(size));
    svg.write("</svg>");
    return svg.xml.toString().getBytes(StandardCharsets.UTF_8);
  }

  @Override
  public void fill(Shape outline, Paint paint) {
    String fill =
        paint instanceof Color colour
            ? hex(colour) + "\" fill-opacity=\"" + rounded(colour.getAlpha() / 255.0)
            : "url(#g" + gradient((MultipleGradientPaint) paint) + ")";
    write("<path fill=\"%s\" %s/>", fill, path(outline));
  }

  @Override
  public void fill(Shape outline, BufferedImage image) {
    String format = image.getColorModel().hasAlpha() ? "png" : "jpeg";
    String data = Base64.getEncoder().encodeToString(Pictures.encoded(image, format));
    Rectangle bounds = outline.getBounds();
    write("<clipPath id=\"c%d\"><path %s/></clipPath>", ++ids, path(outline));
    write(
        """
        <image clip-path="url(#c%d)" x="%d" y="%d" width="%d" height="%d" \
        preserveAspectRatio="none" xlink:href="data:image/%s;base64,%s"/>\
        """,
        ids, bounds.x, bounds.y, bounds.width, bounds.height, format, data);
  }

  @Override
  public void stamp(Figure figure, Point2D at, double opacity) {
    if (!figures.containsKey(figure)) {
      figures.put(figure, ++ids);
      write("<defs><g id=\"f%d\">", ids);
      figure.draw(this);
      write("</g></defs>");
    }
    write(
        "<use xlink:href=\"#f%d\" x=\"%.2f\" y=\"%.2f\" opacity=\"%.2f\"/>",
        figures.get(figure), at.getX(), at.getY(), opacity);
  }

  private int gradient(MultipleGradientPaint paint) {
    String kind = paint instanceof RadialGradientPaint ? "radial" : "linear";
    write("<%sGradient id=\"g%d\" gradientUnits=\"userSpaceOnUse\"", kind, ++ids);
    if (paint instanceof RadialGradientPaint radial) {
      Point2D centre = radial.getCenterPoint();
      Point2D focus = radial.getFocusPoint();
      write(
          "cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" fx=\"%.2f\" fy=\"%.2f\">",
          centre.getX(), centre.getY(), radial.getRadius(), focus.getX(), focus.getY());
    } else if (paint instanceof LinearGradientPaint linear) {
      Point2D start = linear.getStartPoint();
      Point2D end = linear.getEndPoint();
      write(
          "x1=\"%.2f\" y1=\"%.2f\" x2=\"%.2f\" y2=\"%.2f\">",
          start.getX(), start.getY(), end.getX(), end.getY());
    }
    for (int i = 0; i < paint.getFractions().length; i++) {
      write(
          "<stop offset=\"%.2f\" stop-color=\"%s\"/>",
          paint.getFractions()[i], hex(paint.getColors()[i]));
    }
    write("</%sGradient>", kind);
    return ids;
  }

  private static String path(Shape outline) {
    PathIterator segments = outline.getPathIterator(null);
    boolean evenOdd = segments.getWindingRule() == PathIterator.WIND_EVEN_ODD;
    var path = new StringBuilder(evenOdd ? "fill-rule=\"evenodd\" d=\"" : "d=\"");
    double[] numbers = new double[6];
    for (; !segments.isDone(); segments.next()) {
      int kind = segments.currentSegment(numbers);
      path.append("MLQCZ".charAt(kind));
      for (int i = 0; i < NUMBERS[kind]; i++) {
        path.append(i == 0 ? "" : " ").append(rounded(numbers[i]));
      }
    }
    return path.append('"').toString();
  }

  private static double rounded(double number) {
    return Math.rint(number * 100) / 100;
  }

  private static String hex(Color colour) {
    return "#%06x".formatted(colour.getRGB() & 0xFFFFFF);
  }

  /// Text as XML holds it: markup as references, and a space for what XML forbids.
  private static String escaped(String text) {
    return text.codePoints()
        .map(c -> c < ' ' || (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF ? ' ' : c)
        .mapToObj(c -> "<>&".indexOf(c) < 0 ? Character.toString(c) : "&#" + c + ";")
        .collect(Collectors.joining());
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void write(String format, Object... arguments) {
    xml.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }
}
