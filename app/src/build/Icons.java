import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/// The icon in each system's format. Those of Windows and macOS are a header before a PNG.
final class Icons {
  private Icons() {}

  /// Writes `icon.png`, `icon.ico` and `icon.icns`.
  static void write(Path svg, Path folder) throws IOException {
    byte[] png = png(svg, 256);
    Files.write(folder.resolve("icon.png"), png);

    ByteBuffer ico = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
    ico.putShort((short) 0).putShort((short) 1).putShort((short) 1); // one icon
    ico.putInt(0).putShort((short) 1).putShort((short) 32); // 256 pixels, one plane, 32 bits
    Files.write(folder.resolve("icon.ico"), ico.putInt(png.length).putInt(22).put(png).array());

    byte[] large = png(svg, 512);
    ByteBuffer icns = ByteBuffer.allocate(16 + large.length);
    icns.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(16 + large.length);
    icns.put("ic09".getBytes(StandardCharsets.US_ASCII)).putInt(8 + large.length);
    Files.write(folder.resolve("icon.icns"), icns.put(large).array());
  }

  private static byte[] png(Path svg, int size) throws IOException {
    var image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    new SVGLoader().load(svg.toUri().toURL()).render(null, g, new ViewBox(size, size));
    g.dispose();
    var bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }
}
