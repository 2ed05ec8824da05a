package banjo.app.board;

import banjo.app.installation.Installation;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import javax.swing.text.StyleContext;

/// The bundled fonts, so that Japanese and Korean show on a machine that has none.
public final class Fonts {
  private static final Font REGULAR = load("regular.otf");
  private static final Font BOLD = load("bold.otf");
  private static final Font PIECES = load("pieces.otf");

  private Fonts() {}

  /// The family of the interface, ready to be asked for by name.
  public static String family() {
    return REGULAR.getFamily();
  }

  /// A font for the text. The system's fonts supply any character that the bundled one lacks.
  static Font forText(String text, boolean bold, double size) {
    Font font = bold ? BOLD : REGULAR;
    if (font.canDisplayUpTo(text) >= 0) {
      font = new StyleContext().getFont(family(), bold ? Font.BOLD : Font.PLAIN, 1);
    }
    return font.deriveFont((float) size);
  }

  /// A font for the face of a piece: the heavy serif, if it has the characters.
  static Font forFace(String face, double size) {
    return PIECES.canDisplayUpTo(face) < 0
        ? PIECES.deriveFont((float) size)
        : forText(face, true, size);
  }

  /// Java reads a font's file in place. A resource it would copy first, which a full disk forbids.
  private static Font load(String name) {
    try {
      Path file = Installation.folder().resolve("fonts", name);
      Font font = Font.createFont(Font.TRUETYPE_FONT, file.toFile());
      GraphicsEnvironment.getLocalGraphicsEnvironment().registerFont(font);
      return font;
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("Cannot load the font " + name, e);
    }
  }
}
