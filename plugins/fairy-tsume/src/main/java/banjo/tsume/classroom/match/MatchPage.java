package banjo.tsume.classroom.match;

import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import banjo.api.variant.SafeFile;
import banjo.api.variant.Screen;
import banjo.api.variant.Screen.Menu;
import banjo.api.variant.Screen.Place;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.api.widget.Widgets.Style;
import banjo.tsume.classroom.form.Form;
import banjo.tsume.classroom.form.RulePicker;
import banjo.tsume.classroom.pose.Exhibit;
import banjo.tsume.formats.Format;
import banjo.tsume.formats.Headers;
import banjo.tsume.formats.Kifu;
import banjo.tsume.game.Game;
import banjo.tsume.game.Reason;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.page.FileNames;
import banjo.tsume.view.page.Page;
import banjo.tsume.view.panel.Keys;
import banjo.tsume.view.panel.Parts;
import banjo.tsume.view.play.LiveGame;
import banjo.tsume.view.play.Mode;
import banjo.tsume.view.play.Played;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// A game under some rules, for two players at one screen.
public final class MatchPage implements Page {
  private static final Messages MESSAGES = new Messages(MatchPage.class);

  private final Desk desk;
  private final Diagram position;
  private final Errand preparing;
  private List<String> rules;
  private Start start;
  private @Nullable Match match;
  private @Nullable LiveGame board;
  private List<Move> kept = List.of();
  private List<Move> saved = List.of();
  private boolean over;
  private Text trouble = Text.of("");
  private Runnable refresh = () -> {};

  private enum Start {
    OPENING,
    POSITION
  }

  /// Starts a game under a problem's rules.
  ///
  /// @param fromDiagram whether it starts from the problem's diagram, or from the opening array
  public MatchPage(Desk desk, Problem problem, boolean fromDiagram) {
    this.desk = desk;
    position = problem.diagram();
    rules = problem.stipulation().rules();
    start = fromDiagram ? Start.POSITION : Start.OPENING;
    preparing = new Errand(desk.stage());
    setUp(false);
  }

  private Problem problem() {
    return new Problem(
        start == Start.POSITION ? position : Match.opening(), Stipulation.GAME.withRules(rules));
  }

  /// Sets the pieces up, and replays the moves that are kept.
  private void setUp(boolean resigned) {
    match = null;
    board = null;
    over = false;
    trouble = Text.of("");
    Problem problem = problem();
    Rulebook rulebook = desk.rulebook();
    Notation notation = desk.switches().notation();
    List<Move> moves = kept;
    preparing.startIf(
        Game.isCostly(problem, rulebook),
        () -> Match.replaying(Game.of(problem, rulebook), moves, notation),
        ready -> {
          match = ready;
          board = desk.board(ready.game());
          board.onMove(this::played);
          board.onChange(() -> refresh.run());
          if (resigned) {
            ready.resign();
          }
          changed();
        },
        why -> {
          trouble = why;
          changed();
        });
    changed();
  }

  private void played(Played played) {
    if (match != null) {
      match.add(played.move(), played.after());
    }
    changed();
  }

  private void changed() {
    if (match != null && board != null) {
      kept = match.moves();
      over = match.ending().isPresent();
      board.setMode(Mode.TURNS);
    }
    refresh.run();
    desk.stage().redraw();
  }

  private void undo() {
    if (match != null && board != null) {
      match.undo();
      board.show(match.game());
      changed();
    }
  }

  private void resign() {
    if (match != null) {
      match.resign();
      changed();
    }
  }

  /// Starts again after a change, if the game in progress may be given up.
  private void restart(Runnable change) {
    if (mayClose()) {
      change.run();
      kept = List.of();
      setUp(false);
    }
    refresh.run();
  }

  private void save() {
    List<Move> moves = kept;
    Kifu record = Kifu.of(Headers.NONE, problem(), List.of(new Solution(moves)));
    Rulebook rulebook = desk.rulebook();
    Stage stage = desk.stage();
    stage
        .chooseSave(FileNames.of(title(), "." + Format.TSUME.extension()))
        .ifPresent(file -> {
          var _ =
              stage.background(
                  () -> {
                    SafeFile.write(file, Format.TSUME.bytes(List.of(record), rulebook));
                    return file;
                  },
                  _ -> {
                    saved = moves;
                    stage.remember(file);
                    stage.notice(MESSAGES.get("saved", file.getFileName()));
                  });
        });
  }

  private String title() {
    return MESSAGES.get("title", RulePicker.names(rules, desk.rulebook(), locale())).in(locale());
  }

  @Override
  public Screen screen() {
    var form = new Form(MESSAGES, desk.stage());
    Action undo = Widgets.action("undo", form.say("undo"), Keys.command(KeyEvent.VK_Z), this::undo);
    Action resign = Widgets.action("resign", form.say("resign"), null, this::resign);
    Action anew = Widgets.action("anew", form.say("anew"), null, () -> restart(() -> {}));
    Action save = Widgets.action("save", form.say("save"), Keys.command(KeyEvent.VK_S), this::save);
    new RulePicker(desk, false, () -> rules, next -> restart(() -> rules = next)).addTo(form);
    form.choice(
        "start",
        Start.values(),
        () -> start,
        next -> {
          if (next != start) {
            restart(() -> start = next);
          }
        });
    form.button("edit", () -> desk.open(desk.classroom().editor(problem())));
    addMoves(form);
    form.buttons(undo, resign);
    form.buttons(anew, save);
    JComponent top = status(form);
    String title = title();
    form.watch(() -> {
      undo.setEnabled(match != null && match.canUndo());
      resign.setEnabled(match != null && !over);
      save.setEnabled(!kept.isEmpty());
      if (!title.equals(title())) {
        desk.stage().rebuild();
      }
    });
    refresh = form::refresh;
    refresh.run();
    return new Screen(
        title,
        "teaching#play-a-game",
        Map.of(
            Place.TOP,
            top,
            Place.BOTTOM,
            Parts.panel("insets 4", "", "[0!]"),
            Place.RIGHT,
            form.beside()),
        Map.of(
            Menu.FILE,
            List.of(save),
            Menu.EDIT,
            List.of(undo),
            Menu.VARIANT,
            List.of(anew, resign)));
  }

  private void addMoves(Form form) {
    var list = new JList<String>();
    list.setName("moves");
    list.setFixedCellWidth(1);
    list.setVisibleRowCount(4);
    list.getAccessibleContext().setAccessibleName(form.say("moves"));
    form.heading("moves");
    form.wide(new JScrollPane(list), "growy, pushy");
    form.watch(() -> {
      List<String> lines = match == null ? List.of() : match.written(desk.switches().notation());
      list.setListData(lines.toArray(String[]::new));
      list.ensureIndexIsVisible(lines.size() - 1);
    });
  }

  private JComponent status(Form form) {
    JLabel status = Widgets.label("", Style.HEADING);
    status.setName("status");
    status.putClientProperty("FlatLaf.style", "font: bold +6");
    JTextArea detail = Widgets.paragraph("");
    form.watch(() -> {
      Optional<Reason> refusal = Optional.ofNullable(board).flatMap(LiveGame::refusal);
      Text absent = MESSAGES.get(preparing.isRunning() ? "preparing" : "unplayable");
      status.setText((match == null ? absent : match.status()).in(locale()));
      detail.setText(
          (match == null ? trouble : refusal.map(Reason::text).orElse(Text.of(""))).in(locale()));
    });
    var top = new JPanel(new MigLayout("insets 8 8 0 16, gapy 0", "[]12[grow]"));
    top.add(Parts.back(desk), "spany 2, aligny top");
    top.add(status, "growx, wmin 0, wrap");
    top.add(Parts.scrolling(Widgets.styled(detail, Style.ERROR)), "growx, wmin 0, h 42!");
    return top;
  }

  @Override
  public Scene scene() {
    return board != null
        ? board.scene()
        : new BoardPicture(problem().diagram(), desk.rulebook(), desk.look()).scene();
  }

  @Override
  public Optional<Scene> picture(boolean print) {
    return Optional.ofNullable(board)
        .filter(_ -> print)
        .map(live -> Exhibit.of(live.game(), desk.look()));
  }

  @Override
  public boolean input(Input input) {
    boolean moves = input instanceof Input.Press || input instanceof Input.Key;
    return board != null && !(over && moves) && board.input(input);
  }

  @Override
  public boolean tick(double now) {
    return board != null && board.tick(now);
  }

  @Override
  public void rulesChanged() {
    setUp(match != null && match.isResigned());
  }

  @Override
  public void close() {
    preparing.cancel();
  }

  @Override
  public boolean mayClose() {
    boolean settled = kept.isEmpty() || kept.equals(saved) || over;
    return settled
        || desk.stage()
            .ask(MESSAGES.get("abandon.question"), List.of(MESSAGES.get("abandon")))
            .isPresent();
  }

  private Locale locale() {
    return desk.stage().locale();
  }
}
