package banjo.app.it.classroom;

import static banjo.app.it.classroom.Teacher.at;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.app.it.App;
import banjo.app.it.VirtualScreen;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryIT {
  @TempDir Path home;

  @Test
  void workSurvivesAKillInMidEdit() throws Exception {
    var command = new ArrayList<>(List.of(ProcessHandle.current().info().command().orElseThrow()));
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.add("-Dbanjo.install=" + System.getProperty("banjo.install"));
    command.addAll(
        List.of(
            "-cp", System.getProperty("java.class.path"), Victim.class.getName(), home.toString()));
    Process victim = new ProcessBuilder(command).redirectErrorStream(true).start();
    try (var output = victim.inputReader()) {
      var said = new ArrayList<String>();
      assertThat(output.lines().peek(said::add).anyMatch("editing"::equals))
          .as("%s", said)
          .isTrue();
      victim.destroyForcibly().waitFor();
    } finally {
      victim.destroyForcibly();
    }

    try (App app = App.start(home)) {
      var teacher = new Teacher(app);
      app.awaitText("Recover it?");
      app.click("answer-0");
      teacher.awaitPiece("金", 55);
      assertThat(teacher.typed("position.title")).isEqualTo("Half done");
      app.click("save");
      app.chooseFile(home.resolve("rescued.lesson"));
      app.await("the copy for recovery to go", () -> kept(home).isEmpty());
    }
    assertThat(home.resolve("rescued.lesson")).content().contains("5e:G", "Half done");
  }

  private static String kept(Path home) throws IOException {
    Path folder = home.resolve("work", "fairy-tsume", "unsaved");
    var text = new StringBuilder();
    try (var drafts = Files.newDirectoryStream(folder, "*.draft")) {
      for (Path draft : drafts) {
        text.append(Files.readString(draft));
      }
    } catch (NoSuchFileException _) {
      return "";
    }
    return text.toString();
  }

  /// Edits a lesson, says so, and waits to be killed.
  static final class Victim {
    private Victim() {}

    static void main(String[] arguments) {
      try {
        new VirtualScreen().launcherSessionOpened(null);
        Path home = Path.of(arguments[0]);
        App app = App.start(home);
        var teacher = new Teacher(app);
        app.enter("fairy");
        app.menu("newLesson");
        teacher.put("金", at(55));
        teacher.awaitPiece("金", 55);
        teacher.type("position.title", "Half done");
        app.await("the copy for recovery", () -> kept(home).contains("Half done"));
        System.out.println("editing");
        System.in.readAllBytes();
      } catch (IOException | RuntimeException | AssertionError failure) {
        System.out.println(failure);
      } finally {
        Runtime.getRuntime().halt(1);
      }
    }
  }
}
