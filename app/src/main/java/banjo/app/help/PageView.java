package banjo.app.help;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import javax.swing.JEditorPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.StyleSheet;

/// Shows the HTML of one page.
final class PageView extends JEditorPane {
  PageView() {
    setName("help-page");
    setEditable(false);
    setEditorKit(new HTMLEditorKit());
    putClientProperty(HONOR_DISPLAY_PROPERTIES, true);
    putClientProperty("FlatLaf.style", "inactiveBackground: $Panel.background");
  }

  void show(String html, Illustrations images) {
    var document = (HTMLDocument) getEditorKit().createDefaultDocument();
    StyleSheet style = document.getStyleSheet();
    images.lendTo(document);
    setDocument(document);
    style.addRule(PageHtml.style());
    setText(html);
    setCaretPosition(0);
  }

  /// Brings a heading to the top, or the page's beginning if it has no such heading.
  void scrollTo(String anchor) {
    Element heading = ((HTMLDocument) getDocument()).getElement(anchor);
    try {
      Rectangle2D place = heading == null ? null : modelToView2D(heading.getStartOffset());
      int top = place == null ? 0 : (int) (place.getY() - place.getHeight() / 2);
      scrollRectToVisible(new Rectangle(0, top, 1, getVisibleRect().height));
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return getParent().getWidth() >= getUI().getMinimumSize(this).width;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    ((Graphics2D) graphics)
        .setRenderingHint(
            RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    super.paintComponent(graphics);
  }
}
