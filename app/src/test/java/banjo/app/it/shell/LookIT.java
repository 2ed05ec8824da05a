package banjo.app.it.shell;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Point;
import banjo.app.board.BoardPanel;
import banjo.app.board.Palette;
import banjo.app.it.App;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JEditorPane;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LookIT {
  @TempDir Path home;

  @Test
  void japaneseAndKoreanKeepTheBundledFontAtEveryZoom() {
    try (var app = App.start(home)) {
      app.click("settings");
      for (int zoom : new int[] {80, 150, 100}) {
        app.click("zoom-" + zoom);
        JLabel title = app.find(JLabel.class, "title");
        app.await("the zoom", () -> title.getFont().getSize() == Math.round(14 * zoom / 100f));
        Font font = title.getFont();
        assertThat(font.getFamily()).isEqualTo("Banjo Sans");
        assertThat(font.canDisplayUpTo("龍 谺 ☗ 알까기")).isEqualTo(-1);
      }
    }
  }

  @Test
  void aLessonUnderTheSettingsTakesTheNewLookAsIfItHadStartedWithIt() {
    List<String> changed;
    try (var app = App.start(home)) {
      openLesson(app);
      for (String name : List.of("settings", "theme-light", "zoom-90", "back")) {
        app.click(name);
      }
      changed = looks(app);
    }
    try (var app = App.start(home)) {
      openLesson(app);
      assertThat(changed).isEqualTo(looks(app));
    }
  }

  private static void openLesson(App app) {
    app.enter("fairy");
    app.click("rule-annan");
    app.board();
  }

  /// The colours, the margins and the size of the letters of all that is in view around the board.
  private static List<String> looks(App app) {
    app.find(JComponent.class, "whyMate");
    app.settle();
    return app.all(JComponent.class).stream()
        .filter(app.find(JComponent.class, "surround")::isAncestorOf)
        .filter(part -> !part.getBounds().isEmpty() && !(part.getParent() instanceof JComboBox))
        .map(part ->
            "%s %s %s %s %d"
                .formatted(
                    part.getName(),
                    part.getForeground(),
                    part.getBackground(),
                    part.getInsets(),
                    part.getFont().getSize()))
        .toList();
  }

  @Test
  void theSettingsAndTheWindowsPlaceSurviveARestart() {
    var place = new Rectangle(140, 120, 900, 700);
    try (var app = App.start(home)) {
      app.click("settings");
      for (String choice : List.of("language-ko", "theme-light", "zoom-90", "reduce-motion")) {
        app.click(choice);
        app.await(choice, () -> app.find(JToggleButton.class, choice).isSelected());
      }
      app.window().moveTo(place.getLocation()).resizeTo(place.getSize());
      app.robot().waitForIdle();
    }
    try (var app = App.start(home)) {
      assertThat(app.window().target().getBounds()).isEqualTo(place);
      app.click("settings");
      for (String choice : List.of("language-ko", "theme-light", "zoom-90", "reduce-motion")) {
        assertThat(app.find(JToggleButton.class, choice).isSelected()).as(choice).isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LIGHT", "DARK", "CONTRAST"})
  void theWindowAndTheBoardShareABackground(Palette palette) {
    try (var app = App.start(home, Map.of("theme", palette.name()))) {
      assertThat(app.find(JPanel.class, "home-page").getBackground())
          .isEqualTo(palette.background());
    }
  }

  @Test
  void settingsThatMakeNoSenseGiveTheDefaults() {
    try (var app =
        App.start(
            home, Map.of("theme", "pink", "zoom", "9000", "window", "a b", "recent.0", "\0"))) {
      assertThat(app.find(JPanel.class, "home-page").getBackground())
          .isEqualTo(Palette.DARK.background());
      assertThat(app.find(JLabel.class, "title").getFont().getSize()).isEqualTo(14);
    }
  }

  @Test
  void aBoardAtRestIsNotRepaintedWhileThePointerCrossesIt() {
    try (var app = App.start(Probe.installIn(home))) {
      app.enter("probe");
      app.click(new Point(1.5, 1.5));
      app.awaitText("release 1 1");
      app.robot().waitForIdle();
      var paints = new AtomicInteger();
      BoardPanel board = app.board();
      board.setOverlay(_ -> paints.incrementAndGet());
      for (int x = 2; x < 9; x++) {
        app.moveTo(new Point(x, 4));
      }
      assertThat(paints).hasValue(0);
      app.click(new Point(2.5, 2.5));
      app.await("a repaint", () -> paints.get() > 0);
    }
  }

  @Test
  void f1OpensThePageForTheScreenInView() {
    try (var app = App.start(Probe.installIn(home))) {
      app.enter("probe");
      app.key(KeyEvent.VK_F1);
      JEditorPane page = app.find(JEditorPane.class, "help-page");
      app.await(
          "the page", () -> "Projector".equals(page.getAccessibleContext().getAccessibleName()));
    }
  }

  @Test
  void theStartGoesToAVariantWithUnsavedWork() throws IOException {
    try (var app = App.start(Probe.installIn(home))) {
      Files.createFile(
          Files.createDirectories(app.environment().host("probe").folder().resolve("unsaved"))
              .resolve("a.draft"));
    }
    try (var app = App.start(home)) {
      app.awaitText("nothing");
    }
  }
}
