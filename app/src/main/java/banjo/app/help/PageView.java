package banjo.app.help;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JEditorPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.Document;
import javax.swing.text.Element;
import javax.swing.text.View;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;

/// Shows the HTML of one page.
final class PageView extends JEditorPane {
  PageView() {
    setName("help-page");
    setEditable(false);
    setEditorKit(new HTMLEditorKit());
    putClientProperty(HONOR_DISPLAY_PROPERTIES, true);
    putClientProperty("FlatLaf.style", "inactiveBackground: $Panel.background");
  }

  /// Parses a page. That takes a while, so any thread may do it.
  static Document parse(String html, String style, Illustrations images) {
    var kit = new HTMLEditorKit();
    var document = (HTMLDocument) kit.createDefaultDocument();
    images.lendTo(document);
    document.getStyleSheet().addRule(style);
    try {
      kit.read(new StringReader(html), document, 0);
    } catch (IOException | BadLocationException e) {
      throw new IllegalStateException(e);
    }
    return document;
  }

  /// The page's paragraphs, tables and lists. Each keeps its size once it has been measured.
  List<View> blocks() {
    View html = getUI().getRootView(this).getView(0);
    View body = html.getView(html.getViewCount() - 1);
    return IntStream.range(0, body.getViewCount()).mapToObj(body::getView).toList();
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
