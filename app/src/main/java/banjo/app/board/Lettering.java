package banjo.app.board;

import banjo.api.scene.Shape.Label;
import banjo.api.scene.Shape.Paragraph;
import java.awt.Color;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Draws labels and paragraphs.
///
/// @param shaped the labels' texts so far, since a board may repeat one on every square
record Lettering(Canvas canvas, Palette palette, Viewport view, Map<List<?>, TextLayout> shaped) {
  /// Smooth glyphs whose widths do not depend on the size of a pixel.
  static final FontRenderContext EXACT = new FontRenderContext(null, true, true);

  /// How far the middle of a character stands above the baseline, as a share of its size.
  private static final double MIDDLE = 0.37;

  private static final double LINE_HEIGHT = 1.4;
  private static final double SMALLEST = 3;

  void draw(Label label) {
    if (label.text().isEmpty()) {
      return;
    }
    double size = label.size() * view.scale();
    TextLayout text =
        shaped.computeIfAbsent(
            List.of(label.text(), label.bold(), size),
            _ ->
                new TextLayout(
                    label.text(), Fonts.forText(label.text(), label.bold(), size), EXACT));
    Point2D at = view.toCanvas(label.at());
    double width = text.getAdvance();
    double left =
        switch (label.align()) {
          case LEFT -> at.getX();
          case CENTRE -> at.getX() - width / 2;
          case RIGHT -> at.getX() - width;
        };
    if (label.badge() != null) {
      double height = size * 1.44;
      double length = width < size * 1.05 ? height : width + size * 0.8;
      var plate =
          new RoundRectangle2D.Double(
              left + (width - length) / 2, at.getY() - height / 2, length, height, height, height);
      Color colour = palette.colour(label.badge());
      if (!palette.flat()) {
        Color shadow = Palette.translucent(0, 0.25 * label.badge().opacity());
        canvas.fill(Outlines.placed(plate, 1, 0, Math.max(1, size * 0.06)), shadow);
      }
      canvas.fill(plate, colour);
    }
    canvas.text(text, left, at.getY() + size * MIDDLE, palette.colour(label.ink()));
  }

  void draw(Paragraph paragraph) {
    Rectangle2D room = view.toCanvas(paragraph.area());
    Block block = Block.fitted(paragraph.text(), paragraph.size() * view.scale(), false, room);
    block.draw(canvas, room, 0, palette.colour(paragraph.ink()));
  }

  /// Text broken into lines of one size.
  record Block(List<TextLayout> lines, double size) {
    /// The text at the largest size, up to `size`, at which it fits.
    static Block fitted(String text, double size, boolean bold, Rectangle2D room) {
      Block block = wrapped(text, size, bold, room.getWidth());
      while (block.height() > room.getHeight() && block.size > SMALLEST) {
        double shrink = Math.min(0.95, Math.sqrt(Math.sqrt(room.getHeight() / block.height())));
        block = wrapped(text, Math.max(SMALLEST, block.size * shrink), bold, room.getWidth());
      }
      return block;
    }

    private static Block wrapped(String text, double size, boolean bold, double width) {
      var lines = new ArrayList<TextLayout>();
      for (String line : text.lines().map(line -> line.isEmpty() ? " " : line).toList()) {
        var styled = new AttributedString(line);
        styled.addAttribute(TextAttribute.FONT, Fonts.forText(line, bold, size));
        var measurer = new LineBreakMeasurer(styled.getIterator(), EXACT);
        while (measurer.getPosition() < line.length()) {
          lines.add(measurer.nextLayout((float) Math.max(width, size)));
        }
      }
      return new Block(lines, size);
    }

    double height() {
      return size * (LINE_HEIGHT * (lines.size() - 1) + 1.2);
    }

    /// Draws the lines with the given share of the spare room to their left and above them.
    void draw(Canvas canvas, Rectangle2D room, double share, Color colour) {
      double y = room.getY() + share * (room.getHeight() - height()) + size * (0.6 + MIDDLE);
      for (TextLayout line : lines) {
        canvas.text(
            line, room.getX() + share * (room.getWidth() - line.getVisibleAdvance()), y, colour);
        y += size * LINE_HEIGHT;
      }
    }
  }
}
