package banjo.alkkagi.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.awt.Component;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import javax.swing.Icon;

/// The line drawings on buttons, each an SVG path in a square of 16.
enum Symbol {
  BACK("M7 3.5 2.5 8 7 12.5M3 8h10.5"),
  UNDO("M5.5 3 2.5 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H6"),
  SLOW("M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M6.7 5.7v4.6L10.4 8z"),
  FLAG("M3.5 14V2.5h9L10.5 5.8l2 3.2h-9"),
  AGAIN("M13 8.5a5 5 0 1 1-1.5-4.1L13 6M13 2.5V6H9.5"),
  SHARE("M8 10V2M5 4.8 8 2l3 2.8M3 9v4.5h10V9"),
  SAVE("M8 2v8M5 7.2 8 10l3-2.8M3 11v2.5h10V11"),
  PLAY("M5 3v10l8-5z"),
  PAUSE("M5.5 3.5v9M10.5 3.5v9"),
  PREVIOUS("M4 3.5v9M12 3.5v9L6 8z"),
  NEXT("M12 3.5v9M4 3.5v9L10 8z"),
  OPENED("M4 6l4 4 4-4"),
  CLOSED("M6 4l4 4-4 4"),
  FORMATION("M8 3.5a1 1 0 1 0 .01 0M3.5 10a1 1 0 1 0 .01 0M12.5 10a1 1 0 1 0 .01 0");

  private final String path;

  Symbol(String path) {
    this.path = path;
  }

  /// This drawing in the colour of a component's text.
  Icon icon(Component owner) {
    String svg =
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="%s" fill="none" \
        stroke="#000" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/></svg>\
        """
            .formatted(path);
    return read(new ByteArrayInputStream(svg.getBytes(UTF_8)))
        .setColorFilter(new FlatSVGIcon.ColorFilter(_ -> owner.getForeground()));
  }

  static Icon trophy() {
    return read(Objects.requireNonNull(Symbol.class.getResourceAsStream("trophy.svg")));
  }

  private static FlatSVGIcon read(InputStream svg) {
    try (svg) {
      return new FlatSVGIcon(svg);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
