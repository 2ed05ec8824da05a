package banjo.tsume.view.catalogue;

import banjo.api.fairy.About;
import banjo.api.scene.Scene;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.show.Query;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Font;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// An entry of the catalogue as a button: its picture, its names and its gist.
final class RuleCard extends JButton {
  private static final int PICTURE = 112;

  private final transient About about;
  private final JLabel picture = new JLabel();
  private final JLabel title;
  private final JLabel subtitle;
  private final JTextArea words;
  private String index;
  private transient @Nullable Measure measured;

  private record Measure(int width, Font font, int height) {}

  RuleCard(About about, Locale locale, Runnable open) {
    this.about = about;
    index = index(List.of());
    String name = about.name().in(locale);
    String other =
        about.name().in(locale.getLanguage().equals("ja") ? Locale.ENGLISH : Locale.JAPANESE);
    String gist = about.gist().in(locale);
    Widgets.styled(Parts.named(this, "rule-" + about.id(), name), Widgets.Style.CARD);
    getAccessibleContext().setAccessibleDescription(gist);
    setMargin(new Insets(0, 0, 0, 0));
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    addActionListener(_ -> open.run());
    Parts.onEnter(this, open);
    addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            if (event.getCause().name().startsWith("TRAVERSAL")) {
              scrollRectToVisible(new Rectangle(getSize()));
            }
          }
        });

    // The paragraph would take the clicks that are meant for the button.
    var face =
        new JPanel(
            new MigLayout(
                "insets 8 8 8 10, fill, gap 10 0",
                "[" + PICTURE + "!][grow, fill, 0:0:]",
                "[][]4[grow, top]")) {
          @Override
          public boolean contains(int x, int y) {
            return false;
          }
        };
    face.setOpaque(false);
    face.add(picture, "spany 3, h " + PICTURE + "!");
    title = Widgets.label(name, Widgets.Style.HEADING);
    subtitle = Parts.font(Widgets.label(other, Widgets.Style.MUTED), "90%");
    words = Parts.font(Widgets.paragraph(gist), "90%");
    face.add(title, "wmin 0, wrap");
    face.add(subtitle, "wmin 0, wrap");
    face.add(words, "wmin 0, hmin 0, growy");
    setLayout(new BorderLayout());
    add(face);
  }

  /// The height that the card needs at a width. A layout asks dozens of times.
  int heightAt(int width) {
    if (measured == null || measured.width != width || !measured.font.equals(words.getFont())) {
      measured = new Measure(width, words.getFont(), measure(width));
    }
    return measured.height;
  }

  /// A paragraph knows its height once it has been sized.
  private int measure(int width) {
    Insets border = getInsets();
    int room = width - border.left - border.right - UIScale.scale(PICTURE + 28);
    if (words.getWidth() != room) {
      words.setSize(room, Math.max(1, words.getHeight()));
    }
    int text =
        Stream.of(title, subtitle, words).mapToInt(part -> part.getPreferredSize().height).sum();
    return Math.max(text + UIScale.scale(4), UIScale.scale(PICTURE))
        + UIScale.scale(16)
        + border.top
        + border.bottom;
  }

  private String index(List<String> more) {
    return Query.index(
        Stream.of(
                Stream.of(about.id()),
                Query.translations(about.name()),
                about.aliases().stream(),
                more.stream())
            .flatMap(names -> names));
  }

  /// Takes the picture and the other names from the entry's lesson.
  void show(Icon icon, List<String> names) {
    picture.setIcon(icon);
    index = index(names);
  }

  static Icon picture(Scene scene, Stage stage) {
    return stage.thumbnail(scene, PICTURE, PICTURE);
  }

  boolean hasPicture() {
    return picture.getIcon() != null;
  }

  boolean begins(Query query) {
    return query.begins(index);
  }

  boolean matches(Query query) {
    return query.matches(index);
  }
}
