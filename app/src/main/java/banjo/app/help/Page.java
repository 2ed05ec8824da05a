package banjo.app.help;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/// One page of the manual.
///
/// @param name its file's name, without `.md`
/// @param links where its links and images lead
record Page(String name, Node document, List<Section> sections, List<String> links) {
  static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());

  /// A heading, with the anchor that GitHub gives it.
  record Section(int level, String title, String anchor) {
    static Section of(Heading heading) {
      String title = plain(heading);
      String anchor =
          title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-');
      return new Section(heading.getLevel(), title, anchor);
    }
  }

  static Page parse(String name, String markdown) {
    Node document = Parser.builder().extensions(EXTENSIONS).build().parse(markdown);
    var sections = new ArrayList<Section>();
    var links = new ArrayList<String>();
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Heading heading) {
            sections.add(Section.of(heading));
            visitChildren(heading);
          }

          @Override
          public void visit(Link link) {
            links.add(link.getDestination());
            visitChildren(link);
          }

          @Override
          public void visit(Image image) {
            links.add(image.getDestination());
          }
        });
    return new Page(name, document, List.copyOf(sections), List.copyOf(links));
  }

  static String plain(Node node) {
    return TextContentRenderer.builder().build().render(node).strip();
  }

  String title() {
    return sections.isEmpty() ? name : sections.getFirst().title();
  }
}
