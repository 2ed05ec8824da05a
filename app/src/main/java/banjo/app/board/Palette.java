package banjo.app.board;

import banjo.api.scene.Ink;
import java.awt.Color;

/// The shades that a theme gives to a scene's inks.
public enum Palette {
  /// On a light window.
  LIGHT(0xF3F1EC, 0x24221F, 0x6B665D),
  /// On a dark window.
  DARK(0x1A1917, 0xECE9E2, 0xA39E93),
  /// Flat, strong colours for a washed-out projector.
  CONTRAST(0xFFFFFF, 0x000000, 0x222222),
  /// The black and white of printed problems.
  PRINT(0xFFFFFF, 0x000000, 0x555555);

  private final int background;
  private final int text;
  private final int muted;

  Palette(int background, int text, int muted) {
    this.background = background;
    this.text = text;
    this.muted = muted;
  }

  /// The palette of pictures and handouts, in black and white or in colour.
  public static Palette onPaper(boolean print) {
    return print ? PRINT : LIGHT;
  }

  /// What lies behind the board.
  public Color background() {
    return new Color(background);
  }

  /// The colour of an ink.
  public Color colour(Ink ink) {
    int rgb =
        switch (ink.hue()) {
          case TEXT -> text;
          case MUTED -> muted;
          case WHITE -> 0xFFFFFF;
          case BLACK -> shade(0x21160B, 0x000000, 0x000000);
          case ACCENT -> shade(0x9BE022, 0x7CD000, 0xBBBBBB);
          case RED -> shade(0xC81E1E, 0xD00000, 0x000000);
          case ORANGE -> shade(0xEA6A0C, 0xD95400, 0x444444);
          case YELLOW -> shade(0xFFD21F, 0xF2B600, 0x888888);
          case GREEN -> shade(0x178A3C, 0x006B22, 0x333333);
          case BLUE -> shade(0x1F66D6, 0x003CD6, 0x222222);
          case PURPLE -> shade(0x8636CF, 0x7200C2, 0x222222);
          case GREY -> shade(0x76736E, 0x555555, 0x777777);
        };
    return translucent(rgb, ink.opacity());
  }

  /// Whether things are drawn with outlines in place of shadows, gloss and grain.
  boolean flat() {
    return this == CONTRAST || this == PRINT;
  }

  static Color translucent(int rgb, double opacity) {
    return new Color(Math.clamp(Math.round(opacity * 255), 0, 255) << 24 | (rgb & 0xFFFFFF), true);
  }

  private int shade(int usual, int contrast, int print) {
    return switch (this) {
      case LIGHT, DARK -> usual;
      case CONTRAST -> contrast;
      case PRINT -> print;
    };
  }
}
