package banjo.tsume.view.show;

import banjo.api.scene.Scene;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Steps;
import banjo.tsume.formats.Format;
import banjo.tsume.formats.Kifu;
import banjo.tsume.model.Solution;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Drawings;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Bench;
import banjo.tsume.view.tour.Narration;
import banjo.tsume.view.tour.Script;
import banjo.tsume.view.tour.Tour;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/// A page that steps through scripts on a live board. Lessons and records each add a tab, a list
/// beside the board and their own actions.
public abstract class TourPage implements Page {
  protected final Desk desk;
  private Tour tour;
  private Narration narration;
  private @Nullable Bench bench;
  private double wheel;

  protected TourPage(Desk desk, List<? extends Script> scripts, int position) {
    this.desk = desk;
    tour = new Tour(scripts, position, desk.rulebook(), desk.stage(), desk.switches());
    narration = new Narration(tour, desk.switches());
  }

  /// The words for the window's header.
  protected abstract Text title();

  /// The page of the manual.
  protected abstract String help();

  /// Builds the page's own tab.
  protected abstract Bench.Tab tab();

  /// The list beside the board, if there is one.
  protected abstract Optional<JComponent> list();

  /// What can be done with the whole, the most used first.
  protected abstract List<Action> uses();

  /// Brings the tab and the list up to date with the tour.
  protected abstract void refresh();

  protected final Tour tour() {
    return tour;
  }

  /// Shows other scripts on this page.
  protected final void begin(List<? extends Script> scripts, int position) {
    close();
    tour = new Tour(scripts, position, desk.rulebook(), desk.stage(), desk.switches());
    narration = new Narration(tour, desk.switches());
    tour.resume();
    desk.stage().rebuild();
  }

  @Override
  public final Screen screen() {
    var teaching = new Teaching(desk);
    List<Action> uses =
        Stream.concat(uses().stream(), teaching.forPosition(tour).stream()).toList();
    if (bench == null || !bench.locale().equals(desk.stage().locale())) {
      bench = new Bench(tour, narration, desk, this::tab, () -> teaching.footer(uses), bench);
      tour.onChange(this::update);
    }
    Bench built = bench;
    Map<Screen.Place, JComponent> panels = built.panels();
    list()
        .filter(_ -> desk.switches().sideList())
        .ifPresent(list -> panels.put(Screen.Place.LEFT, list));
    desk.stage().inTurn(this::update);
    var exports = new Exports(desk);
    return new Screen(
        title().in(desk.stage().locale()),
        help(),
        panels,
        Map.of(
            Screen.Menu.FILE,
            List.of(exports.export(() -> tour.script().title(), format -> List.of(record(format)))),
            Screen.Menu.EDIT,
            Stream.concat(built.editActions().stream(), Stream.of(exports.copy(this::record)))
                .toList(),
            Screen.Menu.VARIANT,
            Stream.concat(built.tourActions().stream(), uses.stream()).toList()));
  }

  private Kifu record(Format format) {
    List<Solution> solved = bench == null ? List.of() : bench.solutions();
    return new InView(tour).record(format, solved, desk.stage().locale());
  }

  private void update() {
    if (bench != null) {
      bench.refresh();
      refresh();
    }
  }

  @Override
  public final Scene scene() {
    return tour.scene();
  }

  /// In black and white, a printed diagram: the pieces, the hands and the teacher's drawings.
  @Override
  public final Optional<Scene> picture(boolean print) {
    if (!print) {
      return Optional.empty();
    }
    var picture =
        new BoardPicture(
            new InView(tour).problem().diagram(),
            desk.rulebook(),
            desk.look().withForm(Look.Form.COMPACT));
    tour.stop().ifPresent(stop -> Drawings.draw(stop.remark().marks(), picture));
    return Optional.of(picture.scene());
  }

  /// Keys and the wheel step, unless the board has a use for them.
  @Override
  public final boolean input(Input input) {
    if (tour.input(input)) {
      return true;
    }
    switch (input) {
      case Input.Key(int code, _) when code == KeyEvent.VK_PAGE_DOWN -> tour.next();
      case Input.Key(int code, _) when code == KeyEvent.VK_PAGE_UP -> tour.previous();
      case Input.Key(int code, _) when code == KeyEvent.VK_HOME -> tour.goToRow(0);
      case Input.Key(int code, _) when code == KeyEvent.VK_END -> tour.goToRow(Integer.MAX_VALUE);
      case Input.Key(int code, _) when code == KeyEvent.VK_UP ->
          tour.goToScript(tour.position() - 1);
      case Input.Key(int code, _) when code == KeyEvent.VK_DOWN ->
          tour.goToScript(tour.position() + 1);
      case Input.Scroll(double notches) when tour.detour().isEmpty() -> {
        wheel += notches;
        tour.goToRow(tour.row() + (int) wheel);
        wheel %= 1;
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public final boolean tick(double now) {
    return tour.tick(now);
  }

  @Override
  public final Optional<Steps> steps() {
    return Optional.of(narration);
  }

  @Override
  public void rulesChanged() {
    dropBench();
    tour.rulesChanged(desk.rulebook());
    narration = new Narration(tour, desk.switches());
  }

  /// A search ends here too, since the next page may want the memory for one of its own.
  @Override
  public void paused() {
    if (bench != null) {
      bench.stopSolving();
    }
    tour.pause();
  }

  @Override
  public void resumed() {
    tour.resume();
  }

  @Override
  public final void close() {
    dropBench();
    paused();
  }

  private void dropBench() {
    if (bench != null) {
      bench.stopSolving();
      bench = null;
    }
  }
}
