package banjo.tsume.view.records;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Screen;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.tsume.game.Rulebook;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.catalogue.LessonPage;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.tour.Blame;
import banjo.tsume.view.tour.Groundwork;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// Opens files or text in the background. If that takes long, it is a page with progress and
/// Cancel.
public final class Opening implements Page {
  private static final Messages MESSAGES = new Messages(Opening.class);
  private static final double PATIENCE = 0.4;
  private static final double TICK = 0.1;

  private final Desk desk;
  private final Text name;
  private final Gathering gathering;
  private final JProgressBar bar = new JProgressBar();
  private final JLabel count = Widgets.label(" ", Widgets.Style.MUTED);
  private @Nullable Future<?> work;
  private boolean over;

  private Opening(Desk desk, Text name) {
    this.desk = desk;
    this.name = name;
    gathering = new Gathering(desk.rulebook());
  }

  /// Opens files and folders: one lesson, one record or a collection.
  public static void files(Desk desk, List<Path> files) {
    if (!files.isEmpty()) {
      var opening = new Opening(desk, Gathering.name(files));
      opening.start(() -> opening.gathering.files(files), files.size() == 1 ? files : List.of());
    }
  }

  /// Opens pasted text.
  public static void text(Desk desk, String text) {
    var opening = new Opening(desk, MESSAGES.get("pasted"));
    opening.start(() -> opening.gathering.pasted(text, opening.name), List.of());
  }

  private void start(Callable<Haul> reading, List<Path> recent) {
    Stage stage = desk.stage();
    Rulebook rulebook = desk.rulebook();
    Look look = desk.look();
    Notation notation = desk.switches().notation();
    work =
        stage.<Runnable>background(
            () -> {
              try {
                Haul haul = reading.call();
                haul.first(rulebook)
                    .ifPresent(script -> Groundwork.rehearse(script, rulebook, notation, look));
                return () -> {
                  recent.forEach(stage::remember);
                  desk.open(page(haul));
                };
              } catch (Refusal refusal) {
                return () -> fail(() -> stage.error(refusal.text()));
              } catch (RuntimeException
                  | LinkageError
                  | StackOverflowError
                  | OutOfMemoryError fault) {
                return () -> fail(() -> Blame.report(fault, stage, rulebook));
              }
            },
            outcome -> {
              over = true;
              try {
                outcome.run();
              } finally {
                desk.dismiss(this);
              }
            });
    var _ = stage.after(PATIENCE, this::appear);
  }

  private void fail(Runnable telling) {
    desk.dismiss(this);
    telling.run();
  }

  private Page page(Haul haul) {
    return switch (haul) {
      case Haul.OneLesson(var lesson, var file) -> LessonPage.of(desk, lesson, file);
      case Haul.Collection(var source, var listings, var unread)
          when listings.size() == 1 && unread.isEmpty() ->
          new RecordPage(desk, source, List.of(listings.getFirst().script(desk.rulebook())), 0);
      case Haul.Collection collection -> new CollectionPage(desk, collection);
    };
  }

  private void appear() {
    if (!over) {
      desk.open(this);
      report();
    }
  }

  private void report() {
    int total = gathering.total();
    bar.setIndeterminate(!over && total == 0);
    if (!over) {
      bar.setMaximum(total);
      bar.setValue(gathering.done());
      count.setText(
          total == 0
              ? " "
              : MESSAGES.get("progress", gathering.done(), total).in(desk.stage().locale()));
      var _ = desk.stage().after(TICK, this::report);
    }
  }

  @Override
  public Screen screen() {
    Locale locale = desk.stage().locale();
    String title = MESSAGES.get("opening", name).in(locale);
    var page =
        new JPanel(new MigLayout("insets 30, wrap, align center center, gapy 12", "[center]"));
    page.add(Widgets.label(title, Widgets.Style.HEADING), "wmin 0");
    page.add(Parts.named(bar, "progress", title), "w 0:360:360");
    page.add(count);
    page.add(
        Widgets.button("cancelOpen", MESSAGES.get("cancel").in(locale), () -> desk.dismiss(this)));
    return new Screen(title, "fairy#records", Map.of(Screen.Place.PAGE, page), Map.of());
  }

  @Override
  public void close() {
    over = true;
    bar.setIndeterminate(false);
    if (work != null) {
      work.cancel(true);
    }
  }
}
