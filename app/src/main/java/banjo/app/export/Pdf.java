package banjo.app.export;

import banjo.api.scene.Scene;
import banjo.app.board.Canvas;
import banjo.app.board.Figure;
import banjo.app.board.Painter;
import banjo.app.board.Palette;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;

/// Writes scenes as the pages of a PDF.
record Pdf(Graphics2D graphics) implements Canvas {
  /// Pixels to a point. Lines are a whole number of pixels wide, and grain has this resolution.
  private static final double FINENESS = 3;

  /// A document in which a board unit measures so many points.
  static byte[] of(List<Scene> pages, Palette palette, String title, double points) {
    try (var document = new PDDocument()) {
      document.getDocumentInformation().setTitle(title);
      document.getDocumentInformation().setCreator("Banjo");
      for (Scene scene : pages) {
        addPage(document, scene, palette, points);
      }
      var bytes = new ByteArrayOutputStream();
      document.save(bytes);
      return bytes.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void addPage(PDDocument document, Scene scene, Palette palette, double points)
      throws IOException {
    float width = (float) (scene.bounds().width() * points);
    float height = (float) (scene.bounds().height() * points);
    var graphics = new PdfBoxGraphics2D(document, width, height);
    graphics.setImageEncoder((_, _, image, _) -> jpeg(document, (BufferedImage) image));
    graphics.scale(1 / FINENESS, 1 / FINENESS);
    var room = new Rectangle2D.Double(0, 0, width * FINENESS, height * FINENESS);
    Painter.draw(scene, new Pdf(graphics), palette, room);
    graphics.dispose();
    var page = new PDPage(new PDRectangle(width, height));
    document.addPage(page);
    try (var content = new PDPageContentStream(document, page)) {
      content.drawForm(graphics.getXFormObject());
    }
  }

  private static PDImageXObject jpeg(PDDocument document, BufferedImage image) {
    try {
      return JPEGFactory.createFromImage(document, image, 0.85f);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void fill(Shape outline, Paint paint) {
    if (!outline.getBounds2D().isEmpty()) {
      graphics.setPaint(paint);
      graphics.fill(outline);
    }
  }

  @Override
  public void fill(Shape outline, BufferedImage image) {
    Canvas.fill(graphics, outline, image);
  }

  @Override
  public void stamp(Figure figure, Point2D at, double opacity) {
    var moved = (Graphics2D) graphics.create();
    moved.translate(at.getX(), at.getY());
    moved.setComposite(AlphaComposite.SrcOver.derive((float) Math.clamp(opacity, 0, 1)));
    figure.draw(new Pdf(moved));
    moved.dispose();
  }
}
