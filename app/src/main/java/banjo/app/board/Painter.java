package banjo.app.board;

import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;

/// Draws any shape on any canvas.
public record Painter(Canvas canvas, Palette palette, Viewport view) {
  /// Draws a whole scene as large as fits in `room`.
  public static void draw(Scene scene, Canvas canvas, Palette palette, Rectangle2D room) {
    var painter = new Painter(canvas, palette, Viewport.fit(scene.bounds(), room));
    painter.draw(scene.backdrop());
    painter.draw(scene.shapes());
  }

  void draw(List<Shape> shapes) {
    if (view.scale() > 0 && Double.isFinite(view.scale())) {
      var lettering = new Lettering(canvas, palette, view, new HashMap<>());
      shapes.forEach(shape -> draw(shape, lettering));
    }
  }

  private void draw(Shape shape, Lettering lettering) {
    var marks = new Marks(canvas, palette, view);
    switch (shape) {
      case Shape.Disc disc when !(disc.radius() > 0) -> {}
      case Shape.Piece piece when !(piece.size() > 0) -> {}
      case Shape.Grid grid when grid.columns() < 1 || grid.rows() < 1 -> {}

      case Shape.Wood wood -> drawWood(wood);
      case Shape.Disc(var centre, var radius, var material, var face, var ink, var opacity) -> {
        var stone = new Stone(pixels(radius), material, face, palette.colour(ink), palette);
        canvas.stamp(stone, view.toCanvas(centre), opacity);
      }
      case Shape.Piece(
              var centre,
              var size,
              var angle,
              var face,
              var ink,
              var dimmed,
              var opacity) -> {
        var koma =
            new Koma(pixels(size), Math.rint(angle), face, palette.colour(ink), dimmed, palette);
        canvas.stamp(koma, view.toCanvas(centre), opacity);
      }
      case Shape.Particle(var centre, var radius, var ink) -> {
        Point2D at = view.toCanvas(centre);
        canvas.fill(
            Outlines.circle(at.getX(), at.getY(), radius * view.scale()), palette.colour(ink));
      }
      case Shape.Grid grid -> marks.draw(grid);
      case Shape.Ring ring -> marks.draw(ring);
      case Shape.Arrow arrow -> marks.draw(arrow);
      case Shape.Path path -> marks.draw(path);
      case Shape.Tint tint -> marks.draw(tint);
      case Shape.Label label -> lettering.draw(label);
      case Shape.Paragraph paragraph -> lettering.draw(paragraph);
      case Shape.Inset(var area, var scene) -> draw(scene, canvas, palette, view.toCanvas(area));
      case Shape.Paper(var area, var scene, var print) -> {
        Rectangle2D sheet = view.snapped(area);
        canvas.fill(sheet, Color.WHITE);
        canvas.stroke(sheet, new BasicStroke(1), Color.LIGHT_GRAY);
        draw(scene, canvas, Palette.onPaper(print), sheet);
      }
    }
  }

  private void drawWood(Shape.Wood wood) {
    Rectangle2D area = view.snapped(wood.area());
    if (palette != Palette.PRINT && !area.isEmpty()) {
      var fade = new Fade(pixels(wood.fadeLeft()), pixels(wood.fadeRight()));
      var slab =
          new Slab((int) area.getWidth(), (int) area.getHeight(), wood.stand(), fade, palette);
      canvas.stamp(slab, new Point2D.Double(area.getX(), area.getY()), 1);
    }
  }

  /// A length to the next quarter of a pixel, so that a shrinking stone needs few sprites.
  private double pixels(double length) {
    return Math.max(0, Math.ceil(length * view.scale() * 4) / 4);
  }
}
