package banjo.app.it.classroom;

import static banjo.app.it.classroom.Teacher.at;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Shape;
import banjo.app.it.App;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import org.apache.pdfbox.Loader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PupilIT {
  private static final String LESSON =
      """
      title: <script>
      positions:
      - role: problem
        sfen: k8/p1S6/1G7/9/L8/9/9/9/9 b - 1
        moves: 9e9b+
      - role: problem
        plies: 3
        attacker: 5c:S 1f:+B
        attacker-hand: S
        defender: 5a:K 4a:S 6a:S
      - role: is-mate
        rules: madrasi
        attacker: 2b:G 2c:S
        defender: 1a:K
      - role: reach
        rules: annan
        piece: 5e
        attacker: 5e:G 5f:N
      """;

  @TempDir Path home;
  private App app;
  private Teacher pupil;

  @BeforeEach
  void open() throws IOException {
    app = App.start(home, Map.of("motion", "reduced"));
    pupil = new Teacher(app);
    app.open(Files.writeString(home.resolve("a.lesson"), LESSON));
    app.find(JButton.class, "presentTour");
  }

  @AfterEach
  void close() {
    app.close();
  }

  @Test
  void theQuizAcceptsAnotherMateRefutesAWrongMoveAndGivesHints() {
    app.click("quiz");
    app.awaitText("Move for the attacker");
    pupil.move(83, 92);
    app.awaitText("Correct");

    app.click("next");
    app.awaitText("Plies left: 3");
    pupil.drop("銀", 52);
    app.awaitText("The defender answers");
    app.click("again");
    app.click("hint");
    app.awaitText("circled piece");
    assertThat(app.shapes(Shape.Ring.class)).extracting(Shape.Ring::centre).containsExactly(at(16));
    pupil.move(16, 52);
    app.awaitText("Plies left: 1");
    app.click("hint");
    app.click("hint");
    app.click("hint");
    app.awaitText("Correct");

    app.click("next");
    app.click("yes");
    app.awaitText("The way out: G*");

    app.click("next");
    app.awaitText("Where can the gold on 55 go?");
    app.awaitRest();
    List.of(43, 54).forEach(square -> app.click(at(square)));
    app.click("check");
    app.awaitText("Not 54");
    List.of(54, 63).forEach(square -> app.click(at(square)));
    app.click("check");
    app.awaitText("Correct");
    assertThat(app.cutOff()).isEmpty();

    app.click("next");
    app.awaitText("3 of 4 correct");
    app.click("missed");
    app.awaitText("Question 1 of 3");
  }

  @Test
  void aWorksheetIsSavedWithItsAnswersApart() throws IOException {
    Path file = home.resolve("sheet.pdf");
    app.menu("worksheet");
    pupil.choose("paper", 1);
    app.click("savePdf");
    app.chooseFile(file);
    app.awaitText("Saved");
    try (var pdf = Loader.loadPDF(file.toFile())) {
      assertThat(pdf.getNumberOfPages()).isEqualTo(2);
      assertThat(pdf.getPage(0).getMediaBox().getHeight()).isEqualTo(792);
      assertThat(pdf.getDocumentInformation().getTitle()).isEqualTo("<script>");
    }
  }

  @Test
  void aNewProblemIsLabelledAndItsSolutionMates() {
    app.menu("practice");
    app.awaitText("machine-made");
    pupil.set("plies", 1);
    app.awaitText("Plies left: 1");
    app.click("answer");
    app.await(
        "the mate",
        () ->
            app.shapes(Shape.Label.class).stream().anyMatch(label -> label.text().equals("Mate")));
  }

  @Test
  void aGameHasUndoAndAResult() {
    app.menu("match");
    app.awaitText("☗ Sente to move");
    pupil.move(77, 76);
    app.awaitText("☖ Gote to move");
    app.click("undo");
    pupil.awaitPiece("歩", 77);
    app.click("resign");
    app.awaitText("☖ Gote wins by resignation");
    assertThat(app.cutOff()).isEmpty();
  }
}
