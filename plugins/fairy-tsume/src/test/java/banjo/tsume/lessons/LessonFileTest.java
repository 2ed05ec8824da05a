package banjo.tsume.lessons;

import static banjo.tsume.lessons.Samples.ORDINARY;
import static banjo.tsume.lessons.Samples.lesson;
import static banjo.tsume.lessons.Samples.slide;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.text.Refusal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonFileTest {
  private static final String FULL =
      """
      format: 1
      title: {en: Golds, ja: 金}
      summary: A gold on the head mates.
      points:
        - It needs a guard.
        - {en: So we say., convention: true}
      names: [atamakin]
      positions:
        - title: 頭金
          attacker: 5c:P 7g:G
          defender: 5a:K
          caption: Look at the pawn.
          notes: Ask first.
          draw: 5c-5b red:5a
          select: 7g
          show: reach mate
          moves:
            - try: 5c4b
            - caption: A pause.
            - move: 7g6g
              instead:
                - 7g7f 5a4a
        - role: reach
          piece: 7g
          attacker: 7g:G
        - role: is-mate
          first: attacker
          attacker: 5i:K
        - role: problem
          author: Trad.
          machine-made: true
          plies: 1
          attacker: 5c:P
          attacker-hand: G
          defender: 5a:K
          moves: G*5b
      """;

  @TempDir Path folder;

  @Test
  void everyFieldSurvivesWritingAndReading() throws Refusal {
    Lesson read = lesson(FULL);
    assertThat(read.slides())
        .extracting(slide -> slide.role().id())
        .containsExactly("example", "reach", "is-mate", "problem");
    assertThat(read.slides().getFirst().frames())
        .extracting(Frame::depth)
        .containsExactly(0, 0, 0, 0, 1, 1);
    assertThat(lesson(LessonFile.write(read))).isEqualTo(read);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<html><img src=x>",
        "null",
        "~",
        "1.10",
        "0x1F",
        "yes",
        "a: b # c",
        "- x",
        "two\nlines",
        "a\n\n  b",
        "*a &b !c",
        "'\"\\",
        "１２　：金",
        "tab\there",
        "😀",
        "{en: x}",
        "---",
        "a\u000bb",
        "a\u0007b",
        "a\r\nb",
        "a\u0085b",
        "a\u2028b"
      })
  void anyTextSurvives(String text) throws Refusal {
    Slide slide = slide("defender: 1a:K").with(Remark.NONE.withCaption(Words.of(text)));
    Lesson lesson = Lesson.of(List.of(slide)).withTitle(Words.of(text));
    assertThat(lesson(LessonFile.write(lesson))).isEqualTo(lesson);
  }

  @Test
  void accentsStoredApartAreJoined() throws Refusal {
    assertThat(slide("defender: 1a:K; title: シ\u3099ャ").title().in(Locale.JAPANESE))
        .isEqualTo("ジャ");
  }

  @Test
  void aFileAsWindowsSavesItIsTheSameLesson() throws Exception {
    String crlf = FULL.replace("\n", "\r\n");
    for (byte[] bytes :
        List.of(
            ("\uFEFF" + crlf).getBytes(UTF_8),
            crlf.getBytes(StandardCharsets.UTF_16),
            crlf.getBytes(Charset.forName("windows-31j")))) {
      assertThat(LessonFile.read(Files.write(folder.resolve("a.lesson"), bytes), ORDINARY))
          .isEqualTo(lesson(FULL));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "format: 1|format: 2|Update Banjo",
        "names: [atamakin]|rules: [madrasi]|madrasi",
        "caption: Look|captoin: Look|caption",
        "red:5a|pink:5a|pink:5a",
        "select: 7g|select: 7z|7z",
        "piece: 7g|piece: 7f|No piece stands on 7f",
        "{en: Golds, ja: 金}|{en: Golds, silvers}|quotes",
        "moves: G*5b|moves: G*5|G*5"
      })
  void aMistakeIsNamedWithItsLine(String right, String wrong, String said) {
    long line = FULL.substring(0, FULL.indexOf(right) + 1).lines().count();
    assertThatThrownBy(() -> lesson(FULL.replace(right, wrong)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(said)
        .hasMessageContaining("ine " + line);
  }

  @Test
  void aLessonThatCouldNotBeOpenedAgainLeavesTheOldFile() throws Exception {
    Path file = Files.writeString(folder.resolve("a.lesson"), FULL);
    Lesson tooLong =
        Lesson.of(Collections.nCopies(LessonFile.MAX_POSITIONS + 1, slide("defender: 1a:K")));
    assertThatThrownBy(() -> LessonFile.save(tooLong, file, ORDINARY))
        .hasMessageContaining("5,000");
    assertThat(file).hasContent(FULL);
    assertThat(folder.toFile().list()).containsExactly("a.lesson");
  }
}
