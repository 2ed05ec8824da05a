package banjo.app.help;

import banjo.api.text.Messages;
import banjo.api.widget.Widgets;
import banjo.app.pace.PacedPanel;
import banjo.app.pace.Turns;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.Document;
import javax.swing.text.View;

/// The manual in a window of its own, with a table of contents, to be read beside the board.
public final class HelpWindow extends JFrame {
  private static final Messages TEXTS = new Messages(HelpWindow.class);

  private final CompletableFuture<Manual> manual;
  private final Supplier<Locale> locale;
  private final JList<Entry> contents = new JList<>();
  private final PageView view = new PageView();
  private final Turns turns = new Turns();
  private final PacedPanel content = new PacedPanel(turns);
  private String topic = Manual.INDEX;
  private boolean listing;

  /// A line of the table of contents: a page, or a section of the page in view.
  private record Entry(String page, String anchor, String title) {
    @Override
    public String toString() {
      return title;
    }
  }

  /// A window, not yet shown, for the manual in a folder.
  public HelpWindow(Path folder, Supplier<Locale> locale, Window main) {
    super(main.getGraphicsConfiguration());
    this.locale = locale;
    manual = CompletableFuture.supplyAsync(() -> Manual.read(folder), Thread::startVirtualThread);
    setName("help");
    setContentPane(content);
    setIconImages(main.getIconImages());
    contents.setName("help-contents");
    contents.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    contents.setCellRenderer((_, entry, _, selected, _) -> cell(entry, selected));
    contents.addListSelectionListener(event -> {
      Entry entry = contents.getSelectedValue();
      if (!listing && !event.getValueIsAdjusting() && entry != null) {
        go(entry.page, entry.anchor);
      }
    });
    contents.putClientProperty("FlatLaf.style", "background: $Banjo.header; border: 10,4,10,4");
    view.addHyperlinkListener(this::follow);
    JScrollPane side = scrolling(contents);
    side.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    add(side, BorderLayout.WEST);
    add(scrolling(view));
    getRootPane()
        .registerKeyboardAction(
            _ -> setVisible(false),
            KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    Dimension screen = getGraphicsConfiguration().getBounds().getSize();
    setSize(
        Math.min(UIScale.scale(1000), screen.width),
        Math.min(UIScale.scale(820), screen.height * 9 / 10));
    setLocationRelativeTo(main);
  }

  /// Lays out the first page with no display, so that the JVM's cache learns what that needs.
  public static void rehearse(Path folder) {
    var images = new Illustrations(folder);
    Manual.read(folder)
        .page(Manual.INDEX, Locale.ENGLISH)
        .ifPresent(page -> {
          var view = new PageView();
          view.setDocument(PageView.parse(PageHtml.of(page, images), PageHtml.style(), images));
          view.getPreferredSize();
        });
  }

  /// Comes to the front with a page, named without its `.md` and perhaps with a `#section`. A page
  /// that the manual lacks gives the index.
  public void open(String target) {
    setVisible(true);
    setState(NORMAL);
    toFront();
    view.requestFocusInWindow();
    String[] parts = target.split("#", 2);
    topic = parts[0].isEmpty() ? topic : parts[0].replaceFirst("\\.md$", "");
    load(parts.length == 2 ? parts[1] : "");
  }

  /// Takes up a change of language, theme or zoom.
  public void restyle() {
    load("");
  }

  private void go(String page, String anchor) {
    if (page.equals(topic)) {
      view.scrollTo(anchor);
    } else {
      topic = page;
      load(anchor);
    }
  }

  private void load(String anchor) {
    String wanted = topic;
    Locale language = locale.get();
    String style = PageHtml.style();
    setTitle(TEXTS.get("title").in(language));
    var _ =
        manual.thenAcceptAsync(
            pages -> {
              Page page =
                  pages
                      .page(wanted, language)
                      .or(() -> pages.page(Manual.INDEX, language))
                      .orElseGet(() ->
                          Page.parse(wanted, TEXTS.get("missing", pages.folder()).in(language)));
              var images = new Illustrations(pages.folder());
              Document text = PageView.parse(PageHtml.of(page, images), style, images);
              SwingUtilities.invokeLater(() -> {
                if (wanted.equals(topic)) {
                  show(pages, page, text, anchor);
                }
              });
            },
            Thread::startVirtualThread);
  }

  private void show(Manual pages, Page page, Document text, String anchor) {
    topic = page.name();
    content.change(() -> {
      turns.add(() -> view.setDocument(text));
      turns.add(() -> list(pages, page));
      turns.add(
          () -> view.blocks().forEach(block -> turns.add(() -> block.getMinimumSpan(View.X_AXIS))));
    });
    turns.whenDone(() -> {
      validate();
      SwingUtilities.invokeLater(() -> view.scrollTo(anchor));
    });
  }

  private void list(Manual pages, Page page) {
    var entries = new ArrayList<Entry>();
    for (Page other : pages.contents(locale.get())) {
      entries.add(new Entry(other.name(), "", other.title()));
      if (other.name().equals(topic)) {
        other.sections().stream()
            .filter(section -> section.level() == 2)
            .forEach(section -> entries.add(new Entry(topic, section.anchor(), section.title())));
      }
    }
    listing = true;
    contents.setFixedCellWidth(UIScale.scale(230));
    contents.setListData(entries.toArray(Entry[]::new));
    contents.setSelectedValue(new Entry(topic, "", page.title()), true);
    listing = false;
    contents.getAccessibleContext().setAccessibleName(TEXTS.get("contents").in(locale.get()));
    view.getAccessibleContext().setAccessibleName(page.title());
  }

  private void follow(HyperlinkEvent event) {
    if (!HyperlinkEvent.EventType.ACTIVATED.equals(event.getEventType())) {
      return;
    }
    String target = event.getDescription();
    if (!target.startsWith("https://")) {
      open(target);
      return;
    }
    try {
      Desktop.getDesktop().browse(URI.create(target));
    } catch (IOException | UnsupportedOperationException _) {
      view.setToolTipText(target);
    }
  }

  private Component cell(Entry entry, boolean selected) {
    boolean section = !entry.anchor.isEmpty();
    JLabel label = Widgets.label(entry.title);
    label.setToolTipText(entry.title);
    label.setBorder(
        BorderFactory.createEmptyBorder(
            UIScale.scale(section ? 3 : 6),
            UIScale.scale(section ? 26 : 12),
            UIScale.scale(section ? 3 : 6),
            UIScale.scale(8)));
    label.setOpaque(selected);
    label.setBackground(contents.getSelectionBackground());
    return section && !selected ? Widgets.styled(label, Widgets.Style.MUTED) : label;
  }

  private static JScrollPane scrolling(JComponent content) {
    JScrollPane scroller =
        new JScrollPane(content) {
          // Its layout is to wait for the window's.
          @Override
          public boolean isValidateRoot() {
            return false;
          }
        };
    scroller.setBorder(BorderFactory.createEmptyBorder());
    return scroller;
  }
}
