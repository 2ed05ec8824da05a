package banjo.app.help;

import com.formdev.flatlaf.util.UIScale;
import java.util.Map;
import java.util.Set;
import javax.swing.UIManager;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/// A page as the HTML that Swing shows. Markup in the page stays text.
record PageHtml(Illustrations images, HtmlNodeRendererContext context) implements NodeRenderer {
  static String of(Page page, Illustrations images) {
    return HtmlRenderer.builder()
        .extensions(Page.EXTENSIONS)
        .escapeHtml(true)
        .softbreak(" ")
        .nodeRendererFactory(context -> new PageHtml(images, context))
        .attributeProviderFactory(_ ->
            (node, tag, attributes) -> {
              if (tag.equals("th")
                  && node.getPrevious() == null
                  && node.getNext() != null
                  && node.getNext().getNext() == null) {
                // Tables of two columns then line up with one another.
                attributes.put("width", "32%");
              }
              if (tag.equals("table")) {
                attributes.putAll(Map.of("cellspacing", "0", "width", "100%"));
              }
            })
        .build()
        .render(page.document());
  }

  /// The style sheet, in the colours of the theme and at its zoom.
  static String style() {
    return """
    body { color: %1$s; font-size: %6$dpt; margin: %7$dpx %8$dpx; }
    h1 { font-size: %9$dpt; margin-top: 4px; margin-bottom: 6px; }
    h2 { font-size: %10$dpt; margin-top: 24px; margin-bottom: 2px; }
    h3 { font-size: %6$dpt; margin-top: 18px; margin-bottom: 0; }
    p { margin-top: 9px; }
    li { margin-top: 4px; }
    li p { margin-top: 0; }
    ul, ol { margin-left: 22px; margin-top: 5px; margin-bottom: 4px; }
    a { color: %2$s; }
    table { margin-top: 10px; }
    th, td { text-align: left; padding: 6px 12px 6px 0; border-bottom: 1px solid %4$s; }
    th { color: %5$s; }
    .block { background-color: %3$s; padding: 10px 14px; margin-top: 10px; }
    .code { font-family: Monospaced; font-size: %11$dpt; }
    """
        .formatted(
            colour("Label.foreground"),
            colour("Component.linkColor"),
            colour("Banjo.card"),
            colour("Component.borderColor"),
            colour("Banjo.muted"),
            UIScale.scale(15),
            UIScale.scale(20),
            UIScale.scale(32),
            UIScale.scale(28),
            UIScale.scale(20),
            UIScale.scale(14));
  }

  @Override
  public Set<Class<? extends Node>> getNodeTypes() {
    return Set.of(Heading.class, Image.class, Code.class, FencedCodeBlock.class);
  }

  @Override
  public void render(Node node) {
    HtmlWriter html = context.getWriter();
    switch (node) {
      case Heading heading -> {
        Page.Section section = Page.Section.of(heading);
        html.tag("h" + section.level(), Map.of("id", section.anchor()));
        html.text(section.title());
        html.tag("/h" + section.level());
      }
      case Image image -> render(image, html);
      case Code code -> code(code.getLiteral(), html);
      case FencedCodeBlock block -> {
        html.tag("div", Map.of("class", "block"));
        for (String line : block.getLiteral().lines().toList()) {
          // Spaces that do not break keep the indentation, and the others let a long line wrap.
          code(line.isEmpty() ? "\u00a0" : line.replaceAll("^ | (?= )|(?<= ) ", "\u00a0"), html);
          html.tag("br");
        }
        html.tag("/div");
      }
      default -> throw new IllegalArgumentException(node.toString());
    }
  }

  /// The system's monospaced font may have only Latin letters, so others stay in the bundled one.
  private static void code(String text, HtmlWriter html) {
    for (String run : text.splitWithDelimiters("[^\\x00-\\xff]+", 0)) {
      boolean latin = run.chars().allMatch(c -> c <= 0xFF);
      html.tag("span", latin ? Map.of("class", "code") : Map.of());
      html.text(run);
      html.tag("/span");
    }
  }

  private void render(Image image, HtmlWriter html) {
    String alt = image.getFirstChild() == null ? "" : Page.plain(image.getFirstChild());
    images
        .load(image.getDestination())
        .ifPresentOrElse(attributes -> html.tag("img", attributes), () -> html.text(alt));
  }

  private static String colour(String key) {
    return "#%06x".formatted(UIManager.getColor(key).getRGB() & 0xFFFFFF);
  }
}
