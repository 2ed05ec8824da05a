package banjo.app.board;

import java.awt.image.BufferedImage;
import java.util.SplittableRandom;

/// Quarter-sawn wood: growth rings that wander along the board, broad bands of tone, and fibres.
/// The same size always gives the same picture.
final class Grain {
  private static final int SAMPLES = 1 << 14;
  private static final int FIBRES = 1 << 12;

  /// The running sum of the rings' darkness across the board. A difference of two entries is the
  /// mean over a pixel, so that thumbnails show no moiré.
  private static final float[] RINGS = rings();

  private static final float[] FIBRE = fibre();

  private Grain() {}

  /// A picture whose grain runs from top to bottom, between a pale and a dark colour.
  static BufferedImage of(int width, int height, int pale, int dark) {
    double unit = Math.max(width, height);
    int step = (int) Math.max(1, SAMPLES * 0.8 / unit);
    var columns = new Column[width];
    var random = new SplittableRandom(3);
    for (int x = 0; x < width; x++) {
      columns[x] = Column.at(x / unit, random.nextInt(FIBRES));
    }
    int[] shades = shades(pale, dark);
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] row = new int[width];
    for (int y = 0; y < height; y++) {
      fill(row, columns, y / unit, step, shades);
      image.getRaster().setDataElements(0, y, width, 1, row);
    }
    return image;
  }

  private static void fill(int[] row, Column[] columns, double v, int step, int[] shades) {
    float sway = (float) Math.sin(v * 3.1 + 0.6);
    float ripple = (float) (Math.sin(v * 8.3) + 0.35 * Math.sin(v * 21 + 1));
    float swell = (float) Math.sin(v * 4.7 + 2);
    float light = (float) (0.10 * v);
    int along = (int) (v * 900);
    for (int x = 0; x < row.length; x++) {
      Column column = columns[x];
      int at = (int) (column.across + column.sway * sway + column.ripple * ripple);
      float ring = (RINGS[at + step] - RINGS[at]) / step;
      float fibre = FIBRE[(column.fibre + along) & (FIBRES - 1)];
      float darkness = column.tone + light + ring * (1 + column.swell * swell) + fibre;
      row[x] = shades[Math.clamp((int) (darkness * 255), 0, 255)];
    }
  }

  /// What is the same all the way down one column of pixels.
  private record Column(
      float across, float sway, float ripple, float swell, float tone, int fibre) {
    static Column at(double u, int fibre) {
      return new Column(
          (float) (SAMPLES * (0.05 + 0.8 * u)),
          (float) (SAMPLES * 0.009 * Math.sin(u * 5.2 + 0.8)),
          (float) (SAMPLES * 0.0013 * Math.sin(u * 13 + 2)),
          (float) (0.45 * Math.sin(u * 23)),
          (float) (0.2 + 0.07 * Math.sin(u * 7 + 4) + 0.04 * Math.sin(u * 29) + 0.05 * u),
          fibre);
    }
  }

  private static float[] rings() {
    var random = new SplittableRandom(11);
    float[] sums = new float[2 * SAMPLES];
    int at = 1;
    while (at < sums.length) {
      int width = (int) ((125 + 55 * Math.sin(at * 0.0011)) * random.nextDouble(0.55, 1.5));
      double strength = random.nextDouble(0.14, 0.46);
      double tone = random.nextDouble(0.08);
      for (int i = 0; i < width && at < sums.length; i++, at++) {
        // A year's wood darkens slowly, and ends sharply at the next spring.
        double year = (double) i / width;
        double darkness = year < 0.86 ? Math.pow(year / 0.86, 3) : (1 - year) / 0.14;
        sums[at] = (float) (sums[at - 1] + tone + strength * darkness);
      }
    }
    return sums;
  }

  private static float[] fibre() {
    var random = new SplittableRandom(5);
    float[] noise = new float[FIBRES];
    double from = 0;
    for (int at = 0; at < FIBRES; at += 16) {
      double to = random.nextGaussian() * 0.035;
      for (int i = 0; i < 16; i++) {
        noise[at + i] = (float) (from + (to - from) * i / 16);
      }
      from = to;
    }
    return noise;
  }

  private static int[] shades(int pale, int dark) {
    int[] shades = new int[256];
    for (int i = 0; i < shades.length; i++) {
      for (int shift = 0; shift < 24; shift += 8) {
        int from = (pale >> shift) & 0xFF;
        int to = (dark >> shift) & 0xFF;
        shades[i] |= (from + (to - from) * i / 255) << shift;
      }
    }
    return shades;
  }
}
