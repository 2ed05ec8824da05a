package banjo.tsume.classroom.sheet;

import static banjo.tsume.lessons.Samples.ORDINARY;
import static banjo.tsume.lessons.Samples.slide;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.scene.Area;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Refusal;
import banjo.tsume.classroom.pose.Answers;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Slide;
import banjo.tsume.lessons.Words;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.Look;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WorksheetTest {
  private static List<Scene> pages(List<Slide> slides, Paper paper) {
    Lesson lesson = Lesson.of(slides).withSummary(Words.of("The rule."));
    return Worksheet.usual(lesson, paper, ORDINARY, Look.standard(Locale.ENGLISH))
        .pages(slide -> Answers.key(slide, ORDINARY, Notation.WESTERN));
  }

  private static String text(Scene page) {
    return page.shapes().stream()
        .map(shape ->
            switch (shape) {
              case Shape.Paragraph paragraph -> paragraph.text();
              case Shape.Label label -> label.text();
              default -> "";
            })
        .collect(Collectors.joining("\n"));
  }

  @Test
  void theAnswersAreOnAPageOfTheirOwnAndNotesOnNone() throws Refusal {
    List<Scene> pages =
        pages(
            List.of(
                slide("title: An example; defender: 1a:K"),
                slide(
                    "role: problem; goal: helpmate; plies: 1; attacker: 5c:P; attacker-hand: G; defender: 5a:K; notes: Secret; machine-made: true"),
                slide("role: reach; piece: 5c; attacker: 5c:P"),
                slide("role: is-mate; attacker: 5b:G; defender: 5a:K")),
            Paper.A4);
    assertThat(pages).hasSize(2);
    assertThat(text(pages.getFirst()))
        .contains(
            "The rule.",
            "Helpmate in 1",
            "Where can the pawn on 53 go?",
            "Is this mate?",
            "machine-made")
        .doesNotContain("An example", "Secret", "52");
    assertThat(text(pages.getLast()))
        .contains("G*52", "It can go to 52.", "Kx52")
        .doesNotContain("Secret");
  }

  @Test
  void everyDiagramOfALongSheetLiesOnItsPaper() throws Refusal {
    List<Scene> pages =
        pages(Collections.nCopies(40, slide("role: is-mate; defender: 1a:K")), Paper.LETTER);
    var paper = new Area(0, 0, 612, 792);
    assertThat(pages).allMatch(page -> page.bounds().equals(paper));
    assertThat(
            pages.stream()
                .flatMap(page -> page.shapes().stream())
                .filter(Shape.Inset.class::isInstance)
                .map(shape -> ((Shape.Inset) shape).area()))
        .hasSize(80)
        .allMatch(area ->
            paper.contains(new Point(area.x() + area.width(), area.y() + area.height() + 30)));
  }
}
