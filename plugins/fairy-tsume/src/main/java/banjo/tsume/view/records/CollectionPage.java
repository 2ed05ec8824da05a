package banjo.tsume.view.records;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.variant.Screen;
import banjo.api.widget.Widgets;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.show.Exports;
import banjo.tsume.view.show.Query;
import banjo.tsume.view.tour.RecordScript;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// Many records as thumbnails, with a search. Export and "Make a lesson" take those that it finds.
final class CollectionPage implements Page {
  private static final Messages MESSAGES = new Messages(CollectionPage.class);
  private static final int MOST_UNREAD = 500;

  private final Desk desk;
  private final Haul.Collection collection;
  private final Action toLesson;
  private List<Listing> found;
  private String typed = "";
  private @Nullable JPanel page;
  private @Nullable JComponent lastUsed;
  private List<?> builtFor = List.of();

  CollectionPage(Desk desk, Haul.Collection collection) {
    this.desk = desk;
    this.collection = collection;
    found = collection.listings();
    toLesson = LessonMaker.action(desk, collection::name, () -> found);
  }

  @Override
  public Screen screen() {
    Locale locale = desk.stage().locale();
    List<?> wanted = List.of(locale, desk.look().faces());
    if (page == null || !builtFor.equals(wanted)) {
      builtFor = wanted;
      toLesson.putValue(Action.NAME, say(MESSAGES.get("toLesson")));
      page = build();
    }
    Action export =
        new Exports(desk).export(collection::name, _ -> found.stream().map(Listing::kifu).toList());
    export.setEnabled(!found.isEmpty());
    return new Screen(
        collection.name().in(locale),
        "fairy#collections",
        Map.of(Screen.Place.PAGE, page),
        Map.of(Screen.Menu.FILE, List.of(export), Screen.Menu.VARIANT, List.of(toLesson)));
  }

  private JPanel build() {
    var gallery = new Gallery(desk, say(MESSAGES.get("records")), this::open);
    JLabel count = Widgets.label("", Widgets.Style.MUTED);
    count.setName("count");
    JTextField search =
        Parts.search(say(MESSAGES.get("search")), typed, text -> filter(text, gallery, count));
    search.addActionListener(_ -> open(0));
    filter(typed, gallery, count);
    lastUsed = search;
    gallery.addListSelectionListener(_ -> lastUsed = gallery.isSelectionEmpty() ? search : gallery);

    var whole =
        new JPanel(
            new MigLayout(
                "insets 14 16 0 10, fill, hidemode 3, gap 8", "[grow, fill]", "[][][grow, fill]"));
    JPanel bar = Parts.panel("insets 0 0 0 10, fillx, gap 10", "[][][grow][][]", "");
    bar.add(Parts.back(desk));
    bar.add(search, "w 120:320:320");
    bar.add(count, "wmin 0");
    if (!collection.unread().isEmpty()) {
      JComponent causes = causes();
      causes.setVisible(false);
      var toggle = new JToggleButton(say(MESSAGES.get("unread", collection.unread().size())));
      toggle.setName("unread");
      toggle.addActionListener(_ -> {
        causes.setVisible(toggle.isSelected());
        whole.revalidate();
      });
      bar.add(Parts.tipped(Widgets.styled(toggle, Widgets.Style.ERROR)), "wmin 40");
      whole.add(causes, "cell 0 1, h 150!, gapright 10");
    }
    bar.add(Widgets.styled(Widgets.button(toLesson), Widgets.Style.PRIMARY), "cell 4 0");
    whole.add(bar, "cell 0 0, wmin 0");
    whole.add(Parts.scrolling(gallery), "cell 0 2, w 0:0:, h 0:0:");
    return whole;
  }

  private JComponent causes() {
    String lines =
        collection.unread().stream()
            .limit(MOST_UNREAD)
            .map(this::say)
            .collect(Collectors.joining("\n"));
    JPanel column = Parts.column("insets 4");
    column.add(
        Widgets.paragraph(collection.unread().size() > MOST_UNREAD ? lines + "\n…" : lines),
        "wmin 0");
    JPanel card = Widgets.card(new MigLayout("insets 8, fill", "[fill]", "[fill]"));
    card.add(Parts.scrolling(column), "w 0:0:, h 0:0:");
    return card;
  }

  private void filter(String text, Gallery gallery, JLabel count) {
    typed = text;
    var query = new Query(text);
    found =
        collection.listings().stream().filter(listing -> query.matches(listing.index())).toList();
    gallery.setListData(found.toArray(Listing[]::new));
    int all = collection.listings().size();
    count.setText(
        say(
            found.size() == all
                ? MESSAGES.get("count", all)
                : MESSAGES.get("found", found.size(), all)));
    if (toLesson.isEnabled() == found.isEmpty()) {
      toLesson.setEnabled(!found.isEmpty());
      desk.stage().rebuild();
    }
  }

  private void open(int index) {
    if (index < found.size()) {
      List<RecordScript> scripts =
          found.stream().map(listing -> listing.script(desk.rulebook())).toList();
      desk.open(new RecordPage(desk, collection.name(), scripts, index));
    }
  }

  @Override
  public void resumed() {
    var _ =
        desk.stage()
            .after(
                0, () -> Optional.ofNullable(lastUsed).ifPresent(JComponent::requestFocusInWindow));
  }

  @Override
  public void presenting() {
    open(0);
  }

  @Override
  public void rulesChanged() {
    page = null;
  }

  private String say(Text text) {
    return text.in(desk.stage().locale());
  }
}
