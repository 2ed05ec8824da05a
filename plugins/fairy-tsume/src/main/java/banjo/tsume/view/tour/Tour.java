package banjo.tsume.view.tour;

import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import banjo.api.variant.Stage;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Act;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.play.LiveGame;
import banjo.tsume.view.play.Played;
import banjo.tsume.view.play.Switches;
import banjo.tsume.view.tour.Screening.Motion;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// A place among the rows of some scripts, on a live board. Moves that the user tries make a detour
/// from that place, which any step drops.
public final class Tour {
  private static final Messages MESSAGES = new Messages(Tour.class);

  private final Stage stage;
  private final Switches switches;

  private List<Script> scripts;
  private Detour detour = Detour.NONE;
  private Rulebook rulebook;
  private Groundwork groundwork;
  private boolean thinking;
  private int position;
  private int row;
  private @Nullable Stop stop;
  private @Nullable Screening live;
  private @Nullable Text failure;
  private Runnable listener = () -> {};

  /// A detour whose rule has gone, kept until the rule is back.
  private List<Stop.Deed> waiting = List.of();

  /// A tour at the diagram of one of the scripts.
  public Tour(
      List<? extends Script> scripts,
      int position,
      Rulebook rulebook,
      Stage stage,
      Switches switches) {
    this.scripts = List.copyOf(scripts);
    this.rulebook = rulebook;
    this.stage = stage;
    this.switches = switches;
    groundwork = new Groundwork(stage, rulebook);
    go(position, 0);
  }

  /// Hears every change of place, position or selection.
  public void onChange(Runnable listener) {
    this.listener = listener;
  }

  public List<Script> scripts() {
    return scripts;
  }

  public Script script() {
    return scripts.get(position);
  }

  /// The index of the script in view.
  public int position() {
    return position;
  }

  public int row() {
    return row;
  }

  /// What is on the board, unless it cannot be shown.
  public Optional<Stop> stop() {
    return Optional.ofNullable(detour.isEmpty() ? stop : detour.played().getLast());
  }

  /// The user's own moves since the row.
  public List<Stop> detour() {
    return detour.played();
  }

  public Optional<LiveGame> board() {
    return Optional.ofNullable(live).map(Screening::board);
  }

  /// Why the row cannot be shown.
  public Optional<Text> failure() {
    return Optional.ofNullable(failure);
  }

  /// Whether the script in view is still being worked out. Until then it has no stops.
  public boolean isThinking() {
    return thinking;
  }

  /// Whether a script's stops may be asked for on the event thread.
  boolean isReady(Script script) {
    return groundwork.isReady(script);
  }

  /// Shows a row of a script, with animation if it is the next one.
  public void go(int position, int row) {
    boolean onwards = position == this.position && row == this.row + 1 && detour.isEmpty();
    arrive(position, row, onwards ? Motion.PLAY : Motion.JUMP);
  }

  /// Shows the nearest row that the script has.
  public void goToRow(int wanted) {
    int nearest = Math.clamp(wanted, 0, script().size() - 1);
    if (nearest != row || !detour.isEmpty()) {
      go(position, nearest);
    }
  }

  /// Shows the diagram of the nearest script.
  public void goToScript(int wanted) {
    go(Math.clamp(wanted, 0, scripts.size() - 1), 0);
  }

  private void arrive(int position, int row, Motion motion) {
    if (position != this.position) {
      groundwork.cancel();
      dropBoard();
    }
    this.position = position;
    this.row = row;
    detour = Detour.NONE;
    waiting = List.of();
    failure = null;
    thinking = false;
    try {
      thinking = !isReady(script());
      stop = thinking ? null : script().stop(row);
      stop().ifPresentOrElse(reached -> show(reached, motion), this::think);
    } catch (Refusal refusal) {
      fail(refusal.text());
    } catch (RuntimeException | LinkageError | StackOverflowError fault) {
      fail(MESSAGES.get("ruleFailed"));
      Blame.report(fault, stage, rulebook);
    }
    announce();
  }

  private void think() {
    if (thinking && !groundwork.isRunning()) {
      groundwork.start(
          script(),
          switches,
          ready -> {
            scripts = scripts.stream().map(one -> one.equals(script()) ? ready : one).toList();
            revisit(waiting);
          });
    }
  }

  private void fail(Text why) {
    failure = why;
    stop = null;
    dropBoard();
  }

  private void dropBoard() {
    Optional.ofNullable(live).ifPresent(Screening::pause);
    live = null;
  }

  private void show(Stop shown, Motion motion) {
    if (live == null) {
      var board = new LiveGame(shown.game(), stage, switches);
      board.setMode(script().mode());
      board.onMove(this::played);
      live = new Screening(board, switches, shown, () -> listener.run());
    }
    live.board().setMarked(!(script().isQuestion() && isAtDiagram()));
    live.show(shown, motion);
  }

  /// A move that the script has next goes along it; any other is a detour.
  private void played(Played played) {
    Stop to = Stop.after(played, stop().orElseThrow());
    if (detour.isEmpty() && row + 1 < script().size()) {
      List<Stop> branches = script().branches(row + 1);
      int branch = branches.stream().map(Stop::move).toList().indexOf(Optional.of(played.move()));
      if (branch >= 0 && !leadsTo(to)) {
        script().follow(row + 1, branch);
      }
      if (leadsTo(to)) {
        arrive(position, row + 1, Motion.NONE);
        return;
      }
    }
    detour = detour.plus(to);
    show(to, Motion.NONE);
    announce();
  }

  /// Does what cannot be done on the board, such as taking a move back in a retro problem.
  public void take(Act act) throws Refusal {
    Stop from = stop().orElseThrow();
    Stop to = from.then(new Stop.Deed(from.game().turn(), act));
    if (detour.isEmpty() && row + 1 < script().size() && leadsTo(to)) {
      next();
    } else {
      visit(detour.plus(to));
    }
  }

  private boolean leadsTo(Stop wanted) {
    try {
      Stop next = script().stop(row + 1);
      return next.deed().equals(wanted.deed())
          && next.game().diagram().equals(wanted.game().diagram());

    } catch (Refusal _) {
      return false;
    }
  }

  /// Shows so many stops of a line that leaves the script at a row, such as the solver's.
  public void visit(int from, List<Stop> line, int shown) {
    if (from != row) {
      goToRow(from);
    }
    visit(new Detour(line, shown));
  }

  private void visit(Detour next) {
    boolean onwards = next.shown() == detour.shown() + 1;
    detour = next;
    stop().ifPresent(shown -> show(shown, onwards ? Motion.PLAY : Motion.JUMP));
    announce();
  }

  /// Goes on along a detour. From its end the tour returns to the row if the script goes on there,
  /// and otherwise comes to the next script.
  public void next() {
    boolean lastRow = row + 1 == script().size();
    if (detour.goesOn() && (lastRow || !detour.isEmpty())) {
      visit(detour.moved(1));
    } else if (!lastRow) {
      go(position, detour.isEmpty() ? row + 1 : row);
    } else if (position + 1 < scripts.size()) {
      go(position + 1, 0);
    }
  }

  public boolean hasNext() {
    return detour.goesOn() || row + 1 < script().size() || position + 1 < scripts.size();
  }

  /// Takes back one move of a detour, or goes back a row or a script.
  public void previous() {
    if (!detour.isEmpty()) {
      visit(detour.moved(-1));
    } else if (row > 0) {
      go(position, row - 1);
    } else if (position > 0) {
      go(position - 1, 0);
    }
  }

  public boolean isAtDiagram() {
    return row == 0 && detour.isEmpty();
  }

  /// Switches to another of the moves that a record has at the row.
  public void follow(int branch) {
    script().follow(row, branch);
    go(position, row);
  }

  /// Drops all that belongs to the old plugins, and returns to the same place if the new ones
  /// allow.
  public void rulesChanged(Rulebook rulebook) {
    this.rulebook = rulebook;
    List<Stop.Deed> tried =
        detour.isEmpty() ? waiting : detour.played().stream().map(Stop::deed).toList();
    scripts = scripts.stream().map(script -> script.under(rulebook)).toList();
    groundwork.cancel();
    groundwork = new Groundwork(stage, rulebook);
    dropBoard();
    revisit(tried);
  }

  private void revisit(List<Stop.Deed> tried) {
    go(position, row);
    if (stop == null) {
      waiting = tried;
    } else if (!tried.isEmpty()) {
      visit(Detour.repeating(tried, stop));
    }
  }

  /// Gives back the overlays that the step switched on, since the tour goes out of view.
  public void pause() {
    groundwork.cancel();
    Optional.ofNullable(live).ifPresent(Screening::pause);
  }

  /// Switches the step's overlays on again.
  public void resume() {
    think();
    Optional.ofNullable(live).ifPresent(Screening::resume);
  }

  public Scene scene() {
    return live == null
        ? new BoardPicture(script().problem().diagram(), rulebook, switches.look()).scene()
        : live.board().scene();
  }

  public boolean input(Input input) {
    return live != null && live.board().input(input);
  }

  public boolean tick(double now) {
    return live != null && live.board().tick(now);
  }

  Rulebook rulebook() {
    return rulebook;
  }

  /// Tells the listener that something about the tour has changed.
  public void announce() {
    listener.run();
    stage.redraw();
  }
}
