package banjo.app.shell;

import banjo.app.board.Fonts;
import banjo.app.board.Palette;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.FontUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.StyleSheet;

/// A look for the window and the board. Its colours stand in the properties files of this package.
enum Theme {
  LIGHT(Palette.LIGHT),
  DARK(Palette.DARK),
  CONTRAST(Palette.CONTRAST);

  private static final int FONT_SIZE = 14;

  private final Palette palette;

  Theme(Palette palette) {
    this.palette = palette;
  }

  Palette palette() {
    return palette;
  }

  /// Makes this the look of new components, at a zoom in percent.
  void install(int zoom, Locale locale) {
    JComponent.setDefaultLocale(locale);
    // FlatLaf scales every size by the system's font over this.
    System.setProperty("flatlaf.uiScale.fontSizeDivider", Integer.toString(FONT_SIZE));
    UIScale.setZoomFactor(1);
    FlatLaf.unregisterCustomDefaultsSource(Theme.class.getPackageName());
    FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName());
    // FlatLaf would parse Swing's HTML style sheet, which only the manual needs.
    new HTMLEditorKit().setStyleSheet(new StyleSheet());
    FlatLaf.setup(
        switch (this) {
          case LIGHT -> new FlatLightLaf();
          case DARK -> new FlatDarkLaf();
          case CONTRAST -> new ContrastLaf();
        });
    new HTMLEditorKit().setStyleSheet(null);
    // Kanji need this size. A desktop that asks for much larger text gets it.
    int size =
        UIScale.getUserScaleFactor() <= 1 ? FONT_SIZE : UIManager.getFont("defaultFont").getSize();
    // The font is asked for last, since at the start another thread is still loading it.
    Font font = FontUtils.getCompositeFont(Fonts.family(), Font.PLAIN, size);
    UIManager.getLookAndFeelDefaults().put("defaultFont", new FontUIResource(font));
    UIScale.setZoomFactor(zoom / 100f);
    UIManager.getDefaults().setDefaultLocale(locale);
    UIManager.getLookAndFeelDefaults().setDefaultLocale(locale);
  }
}
