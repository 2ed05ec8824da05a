package banjo.app.export;

import banjo.api.scene.Area;
import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import banjo.app.board.Palette;
import banjo.app.board.Renderer;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/// Pictures of scenes, in colour or in the black and white of printed problems.
public final class Pictures {
  private static final Messages TEXTS = new Messages(Pictures.class);

  /// The longer side of a PNG, in pixels.
  private static final int PIXELS = 1400;

  /// The longer side of a PDF of one picture, in points.
  private static final double POINTS = 480;

  static {
    // ImageIO would pass each image through a temporary file, which a full disk forbids.
    ImageIO.setUseCache(false);
  }

  private Pictures() {}

  /// Saves a picture as PNG, SVG or PDF, by the file's extension.
  public static void save(Scene scene, boolean print, Path file) throws Refusal {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    byte[] bytes =
        switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
          case ".png" -> encoded(image(scene, print), "png");
          case ".svg" -> Svg.of(scene, Palette.onPaper(print), size(scene.bounds()));
          case ".pdf" ->
              Pdf.of(List.of(scene), Palette.onPaper(print), "", POINTS / longer(scene.bounds()));
          default -> throw new Refusal(TEXTS.get("unknownFormat", file));
        };
    SafeFile.write(file, bytes);
  }

  /// Saves a PDF with one scene on each page. A board unit is a point.
  public static void savePages(List<Scene> pages, boolean print, String title, Path file)
      throws Refusal {
    SafeFile.write(file, Pdf.of(pages, Palette.onPaper(print), title, 1));
  }

  /// A picture on white.
  public static BufferedImage image(Scene scene, boolean print) {
    Dimension size = size(scene.bounds());
    var image = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.fillRect(0, 0, size.width, size.height);
    graphics.drawImage(
        new Renderer().picture(scene, Palette.onPaper(print), size.width, size.height), 0, 0, null);
    graphics.dispose();
    return image;
  }

  static byte[] encoded(BufferedImage image, String format) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, format, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static Dimension size(Area bounds) {
    double scale = PIXELS / longer(bounds);
    return new Dimension(
        Math.clamp(Math.round(bounds.width() * scale), 1, PIXELS),
        Math.clamp(Math.round(bounds.height() * scale), 1, PIXELS));
  }

  private static double longer(Area bounds) {
    return Math.max(bounds.width(), bounds.height());
  }
}
