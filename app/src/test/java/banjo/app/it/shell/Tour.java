package banjo.app.it.shell;

import banjo.app.it.App;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JEditorPane;
import javax.swing.JTabbedPane;
import org.assertj.swing.fixture.JTabbedPaneFixture;

/// A walk from the home screen through each screen of the product.
///
/// @param folder where it may write files to open
/// @param arrived is told the name of each screen once that is in view
record Tour(App app, Path folder, Consumer<String> arrived) {
  void walk() throws IOException {
    arrived.accept("home");
    alkkagi();
    fairy();
    records();
    click("settings");
    click("plugins");
    app.key(KeyEvent.VK_F1);
    JEditorPane page = app.find(JEditorPane.class, "help-page");
    app.await(
        "the manual",
        () -> !page.getText().isEmpty() && page.getAccessibleContext().getAccessibleName() != null);
    arrived.accept("manual");
  }

  private void alkkagi() {
    click("card-alkkagi");
    click("start");
    click("ready");
    app.click("resign");
    click("resign");
    app.click("home");
  }

  private void fairy() {
    click("card-fairy");
    for (String door : List.of("newPosition", "newLesson", "newProblem", "newGame")) {
      visit(door, "rule-madrasi");
    }
    click("rule-madrasi");
    click("next");
    go(
        "solver",
        () ->
            new JTabbedPaneFixture(app.robot(), app.laidOut(JTabbedPane.class, "tabs"))
                .selectTab(2));
    for (String door : List.of("quiz", "copyLesson", "worksheet")) {
      visit(door, "presentTour");
    }
    click("present");
    click("projector-keys");
    app.click("ok");
    app.click("projector-leave");
    app.await("the window", () -> !app.shows("room"));
  }

  private void records() throws IOException {
    Path records = Files.createDirectories(folder.resolve("records"));
    String problem = "attacker: 5c:P\ndefender: 5a:K\nattacker-hand: G\n";
    Path bare = Files.writeString(records.resolve("bare.tsume"), problem);
    Files.writeString(records.resolve("solved.tsume"), problem + "solution: G*5b\n");
    go("record", () -> app.open(bare));
    go("collection", () -> app.open(records));
  }

  /// Opens a page from a menu, and returns to the one that shows `mark`.
  private void visit(String door, String mark) {
    go(door, () -> app.menu(door));
    app.key(KeyEvent.VK_W, InputEvent.CTRL_DOWN_MASK);
    app.await("going back", () -> app.shows(mark));
  }

  private void click(String name) {
    go(name, () -> app.click(name));
  }

  private void go(String name, Runnable step) {
    List<String> before = app.texts();
    step.run();
    app.await(name, () -> !app.texts().equals(before));
    app.settle();
    arrived.accept(name);
  }
}
