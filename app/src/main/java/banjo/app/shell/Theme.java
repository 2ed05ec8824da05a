package banjo.app.shell;

import banjo.app.board.Fonts;
import banjo.app.board.Palette;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.UIScale;

/// A look for the window and the board. Its colours stand in the properties files of this package.
enum Theme {
  LIGHT(Palette.LIGHT),
  DARK(Palette.DARK),
  CONTRAST(Palette.CONTRAST);

  private final Palette palette;

  Theme(Palette palette) {
    this.palette = palette;
  }

  Palette palette() {
    return palette;
  }

  /// Makes this the look of every window, at a zoom in percent.
  void install(int zoom) {
    FlatLaf.setPreferredFontFamily(Fonts.family());
    FlatLaf.unregisterCustomDefaultsSource(Theme.class.getPackageName());
    FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName());
    FlatLaf.setup(
        switch (this) {
          case LIGHT -> new FlatLightLaf();
          case DARK -> new FlatDarkLaf();
          case CONTRAST -> new ContrastLaf();
        });
    UIScale.setZoomFactor(zoom / 100f);
    FlatLaf.updateUI();
  }

  /// FlatLaf finds a theme's properties file by the name of its class.
  private static final class ContrastLaf extends FlatLightLaf {}
}
