package banjo.tsume.view.records;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.widget.Widgets;
import banjo.tsume.formats.Headers;
import banjo.tsume.formats.Kifu;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.panel.Bench;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.panel.Rows;
import banjo.tsume.view.panel.SidePanel;
import banjo.tsume.view.show.TourPage;
import banjo.tsume.view.tour.RecordScript;
import banjo.tsume.view.tour.Script;
import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPanel;

/// Shows a record, with the others of its collection in a list beside the board.
final class RecordPage extends TourPage {
  private static final Messages MESSAGES = new Messages(RecordPage.class);
  private static final int MOST_FAULTS = 20;

  private final Text name;
  private final Rows records;
  private final JComponent list;
  private JPanel details = Parts.column("");
  private int described = -1;

  RecordPage(Desk desk, Text name, List<? extends Script> scripts, int position) {
    super(desk, scripts, position);
    this.name = name;
    records =
        new Rows(
            "records",
            say("records"),
            i -> new Rows.Row(tour().scripts().get(i).title().in(desk.stage().locale())),
            i -> tour().goToScript(i));
    list = SidePanel.listing(records);
  }

  @Override
  protected Text title() {
    return name;
  }

  @Override
  protected String help() {
    return "fairy#records";
  }

  @Override
  protected Bench.Tab tab() {
    details = Parts.column("insets 10 12 8 8, gapy 0");
    described = -1;
    return new Bench.Tab(say("details"), Parts.scrolling(details), false);
  }

  @Override
  protected Optional<JComponent> list() {
    return tour().scripts().size() > 1 ? Optional.of(list) : Optional.empty();
  }

  @Override
  protected List<Action> uses() {
    return List.of(
        LessonMaker.action(
            desk,
            () -> tour().script().title(),
            () ->
                List.of(
                    new Listing(kifu(), tour().script().title().in(desk.stage().locale()), ""))));
  }

  private Kifu kifu() {
    return tour().script().kifu(desk.stage().locale());
  }

  @Override
  protected void refresh() {
    records.show(tour().scripts().size(), tour().position());
    if (described != tour().position()) {
      described = tour().position();
      describe(kifu());
      if (tour().script() instanceof RecordScript record) {
        record.rehearse(desk.stage());
      }
    }
  }

  private void describe(Kifu kifu) {
    details.removeAll();
    kifu.faults().stream()
        .limit(MOST_FAULTS)
        .forEach(fault ->
            details.add(
                Parts.paragraph(fault.in(desk.stage().locale()), Widgets.Style.ERROR),
                "wmin 0, gapbottom 8"));
    kifu.headers()
        .all()
        .forEach((key, value) -> {
          boolean common =
              List.of(Headers.TITLE, Headers.AUTHOR, Headers.SOURCE, Headers.NOTES).contains(key);
          details.add(
              Parts.font(
                  Parts.paragraph(common ? say("header." + key) : key, Widgets.Style.MUTED), "90%"),
              "wmin 0");
          details.add(Widgets.paragraph(value), "wmin 0, gapbottom 8");
        });
    if (details.getComponentCount() == 0) {
      details.add(Parts.paragraph(say("noDetails"), Widgets.Style.MUTED), "wmin 0");
    }
    details.revalidate();
    details.repaint();
  }

  private String say(String key) {
    return MESSAGES.get(key).in(desk.stage().locale());
  }
}
