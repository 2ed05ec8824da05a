package banjo.app.board;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Scene;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class EaselTest {
  private static final Scene SCENE = Samples.stones(0);

  private final Semaphore repaints = new Semaphore(0);
  private final Easel easel = new Easel(repaints::release);

  @Test
  void aBoardKeepsItsLastFrameUntilTheNewOneIsReady() throws InterruptedException {
    int[] light = drawn(easel, Palette.LIGHT, true);
    int[] contrast = drawn(new Easel(() -> {}), Palette.CONTRAST, true);
    int[] meanwhile = drawn(easel, Palette.CONTRAST, false);
    if (!Arrays.equals(meanwhile, contrast)) {
      assertThat(meanwhile).isEqualTo(light);
      repaints.acquire();
    }
    assertThat(drawn(easel, Palette.CONTRAST, false)).isEqualTo(contrast).isNotEqualTo(light);
  }

  /// The pixels across the middle of a frame.
  private static int[] drawn(Easel easel, Palette palette, boolean atOnce) {
    var image = new BufferedImage(1400, 900, BufferedImage.TYPE_INT_RGB);
    var pixels = new DevicePixels(image.createGraphics(), 1400, 900);
    CompletableFuture.runAsync(
            () -> easel.draw(pixels, SCENE, palette, atOnce), SwingUtilities::invokeLater)
        .join();
    return image.getRGB(0, 450, 1400, 1, null, 0, 1400);
  }
}
