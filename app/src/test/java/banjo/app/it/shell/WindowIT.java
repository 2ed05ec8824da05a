package banjo.app.it.shell;

import static java.awt.event.InputEvent.CTRL_DOWN_MASK;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Point;
import banjo.app.it.App;
import java.awt.Component;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowIT {
  @TempDir Path home;
  private App app;

  @BeforeEach
  void start() {
    app = App.start(Probe.installIn(home));
    app.enter("probe");
  }

  @AfterEach
  void close() {
    app.close();
  }

  @Test
  void aDragThatLeavesTheBoardStillEndsOnIt() {
    app.drag(new Point(2.5, 3.5), new Point(4.5, -1.5));
    app.awaitText("release 4 -2");
  }

  @Test
  void aSingleKeyWorksOnTheBoardButNotWhileTyping() {
    app.click("field");
    JTextField field = app.find(JTextField.class, "field");
    app.await("the field's focus", field::isFocusOwner);
    app.key(KeyEvent.VK_M);
    app.await("the letter", () -> field.getText().equals("m"));
    assertThat(app.scene().description()).isEqualTo("nothing");

    app.click(new Point(1, 1));
    app.key(KeyEvent.VK_M);
    app.awaitText("mark");
  }

  @Test
  void markupInATitleALabelOrATooltipStaysText() {
    assertThat(app.find(JLabel.class, "title").getText()).isEqualTo(Probe.MARKUP);
    for (String name : new String[] {"title", "bare"}) {
      JLabel label = app.find(JLabel.class, name);
      var tip = app.get(label::createToolTip);
      app.await(
          "the tooltip",
          () -> {
            tip.setTipText(Probe.MARKUP);
            return true;
          });
      assertThat(label.getClientProperty(BasicHTML.propertyKey)).isNull();
      assertThat(tip.getClientProperty(BasicHTML.propertyKey)).isNull();
    }
  }

  @Test
  void aSessionThatThrowsIsNamedWithItsReasonAndGoesOn() {
    app.key(KeyEvent.VK_X);
    app.click("listener");
    app.click("later");
    app.await("three warnings", () -> app.warnings().size() == 3);
    assertThat(app.warnings())
        .allMatch(warning -> warning.contains("probe"))
        .anyMatch(warning -> warning.contains("broken input"))
        .anyMatch(warning -> warning.contains("broken listener"))
        .anyMatch(warning -> warning.contains("broken later"));

    app.click(new Point(2.5, 3.5));
    app.awaitText("release 2 3");
  }

  @Test
  void goingHomeWaitsForTheSessionToAgree() {
    app.menu("mark");
    app.click("home");
    app.click("cancel");
    app.await("the dialog to close", () -> !app.shows("cancel"));
    assertThat(app.scene().description()).isEqualTo("mark");

    app.click("home");
    app.click("answer-0");
    app.await("the home screen", () -> app.shows("home-page"));
  }

  @Test
  void theKeyboardAloneGoesHomeAndIntoAVariant() {
    app.key(KeyEvent.VK_W, CTRL_DOWN_MASK);
    app.await("the home screen", app.find(Component.class, "home-page")::isFocusOwner);
    app.key(KeyEvent.VK_RIGHT);
    app.await("the first card", app.find(Component.class, "card-alkkagi")::isFocusOwner);
    app.key(KeyEvent.VK_ENTER);
    app.awaitText("Stones a side");
  }

  @Test
  void aFileGoesToItsVariantAndComesBackAsARecentOne() throws IOException {
    app.click("home");
    app.click("open");
    app.chooseFile(Files.createFile(home.resolve("詰.PROBE")));
    app.awaitText("詰.PROBE");

    app.click("home");
    app.click("recent-詰.PROBE");
    app.await("the file", () -> app.shows("board") && app.texts().contains("詰.PROBE"));
  }

  @Test
  void pastedTextGoesToTheVariantInView() {
    Toolkit.getDefaultToolkit()
        .getSystemClipboard()
        .setContents(new StringSelection("pasted 玉"), null);
    app.key(KeyEvent.VK_V, CTRL_DOWN_MASK);
    app.awaitText("pasted 玉");
  }

  @Test
  void aPictureIsSavedAsPngWhenItsNameHasNoExtension() throws IOException {
    app.menu("savePicture");
    app.chooseFile(home.resolve("no. 1"));
    app.awaitText("Saved no. 1.png");
    assertThat(ImageIO.read(home.resolve("no. 1.png").toFile()).getWidth()).isEqualTo(1400);
  }

  @Test
  void settingsLeaveTheSessionAsItWas() {
    app.click(new Point(2.5, 3.5));
    app.click("settings");
    app.click("language-ja");
    app.awaitText("テーマ");
    app.click("back");
    assertThat(app.scene().description()).isEqualTo("release 2 3");
  }
}
