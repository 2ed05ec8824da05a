package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.variant.Screen.Menu;
import banjo.api.widget.Widgets;
import banjo.tsume.classroom.match.MatchPage;
import banjo.tsume.classroom.quiz.QuizPage;
import banjo.tsume.classroom.sheet.SheetPage;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.panel.Keys;
import banjo.tsume.view.panel.Parts;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// The editor's menus, and the rows of buttons above the board and below the forms.
final class EditorCommands {
  private static final Messages MESSAGES = new Messages(EditorCommands.class);

  private final Desk desk;
  private final Workbench bench;
  private final Action undo;
  private final Action redo;
  private final Action save;
  private final Action saveAs;
  private final Action clear;
  private final Action game;
  private final List<Action> uses;

  /// Makes the actions.
  ///
  /// @param saved runs after each save
  EditorCommands(Desk desk, Workbench bench, Keeper keeper, Product product, Runnable saved) {
    this.desk = desk;
    this.bench = bench;
    undo = action("undo", Keys.command(KeyEvent.VK_Z), bench::undo);
    redo = action("redo", shifted(KeyEvent.VK_Z), bench::redo);
    save = action("save", Keys.command(KeyEvent.VK_S), () -> keeper.save(false, saved));
    saveAs = action("saveAs", shifted(KeyEvent.VK_S), () -> keeper.save(true, saved));
    clear = action("clear", null, () -> bench.edit(draft -> draft.with(cleared(draft.diagram()))));
    game =
        action("game", null, () -> desk.open(new MatchPage(desk, bench.draft().problem(), true)));
    Action quiz =
        action(
            product == Product.LESSON ? "quiz" : "try",
            null,
            () -> desk.open(new QuizPage(desk, lesson())));
    uses =
        product == Product.LESSON
            ? List.of(
                action("present", null, desk.stage()::present),
                quiz,
                action("worksheet", null, () -> desk.open(new SheetPage(desk, lesson()))))
            : List.of(
                quiz,
                game,
                action("toLesson", null, () -> desk.open(EditorPage.unsaved(desk, lesson()))));
  }

  private static Diagram cleared(Diagram diagram) {
    return Diagram.empty(diagram.board())
        .withHands(Hand.EMPTY, Hand.EMPTY, diagram.rest())
        .withTurn(diagram.turn());
  }

  private Lesson lesson() {
    return bench.draft().lesson();
  }

  Map<Menu, List<Action>> menus(List<Action> pieceTools) {
    return Map.of(
        Menu.FILE, List.of(save, saveAs),
        Menu.EDIT, Stream.concat(Stream.of(undo, redo, clear), pieceTools.stream()).toList(),
        Menu.VARIANT, Stream.concat(uses.stream(), Stream.of(game)).distinct().toList());
  }

  /// Back, undo, redo and save.
  JComponent top() {
    var row = new JPanel(new MigLayout("insets 8 8 0 8, gap 4", "[]push[][][]"));
    row.add(Parts.back(desk));
    Stream.of(undo, redo).forEach(action -> row.add(Parts.quiet(action)));
    row.add(Widgets.styled(Widgets.button(save), Widgets.Style.PRIMARY));
    return row;
  }

  /// What can be done with the work.
  JComponent uses() {
    var row = new JPanel(new MigLayout("insets 8 12 12 12, gap 4", "[grow, fill]"));
    for (Action use : uses) {
      var button = Widgets.button(use);
      button.putClientProperty("FlatLaf.style", "margin: 4,4,4,4");
      row.add(button);
    }
    return row;
  }

  void refresh() {
    undo.setEnabled(bench.canUndo());
    redo.setEnabled(bench.canRedo());
  }

  private static KeyStroke shifted(int key) {
    return KeyStroke.getKeyStroke(
        key, Keys.command(key).getModifiers() | InputEvent.SHIFT_DOWN_MASK);
  }

  private Action action(String key, @Nullable KeyStroke stroke, Runnable task) {
    return Widgets.action(key, MESSAGES.get(key).in(desk.stage().locale()), stroke, task);
  }
}
