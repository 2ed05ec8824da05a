package banjo.app.help;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BaseMultiResolutionImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Dictionary;
import java.util.Hashtable;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.swing.text.Document;

/// The images of one page, framed and reduced smoothly. Only the manual's own are loaded.
final class Illustrations {
  private static final int WIDTH = 620;
  private static final Color FRAME = new Color(0x808080);

  private final Path folder;

  // Swing asks for this type. The addresses are of files, so comparing them looks up no host.
  @SuppressWarnings({"JdkObsolete", "URLEqualsHashCode"})
  private final Dictionary<URL, Image> loaded = new Hashtable<>();

  Illustrations(Path folder) {
    this.folder = folder;
  }

  /// Loads an image, and gives the attributes of its tag.
  Optional<Map<String, String>> load(String link) {
    if (!link.matches("images/[\\w-]+\\.(png|jpg)")) {
      return Optional.empty();
    }
    Path file = folder.resolve(link);
    try (var in = Files.newInputStream(file)) {
      BufferedImage whole = ImageIO.read(in);
      if (whole == null) {
        return Optional.empty();
      }
      int width = UIScale.scale(Math.min(whole.getWidth(), WIDTH));
      BufferedImage usual = framed(whole, width);
      URL address = file.toUri().toURL();
      loaded.put(address, new BaseMultiResolutionImage(usual, framed(whole, 2 * width)));
      return Optional.of(
          Map.of("src", address.toString(), "width", "" + width, "height", "" + usual.getHeight()));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /// Lets a document show the images that have been loaded.
  void lendTo(Document document) {
    document.putProperty("imageCache", loaded);
  }

  private static BufferedImage framed(BufferedImage whole, int width) {
    int height = Math.max(1, width * whole.getHeight() / whole.getWidth());
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.drawImage(
        whole.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING),
        0,
        0,
        Color.WHITE,
        null);
    graphics.setColor(FRAME);
    graphics.drawRect(0, 0, width - 1, height - 1);
    graphics.dispose();
    return image;
  }
}
