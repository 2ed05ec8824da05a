package banjo.tsume.formats;

import static banjo.tsume.formats.Reading.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.text.Refusal;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  @Test
  void refusesWhatIsTooLargeOrTooDeep() {
    assertThatThrownBy(() -> Records.read(new byte[Encoding.MAX_BYTES + 1], PLAIN.rulebook()))
        .hasMessageContaining("larger than 16 MB");
    assertThat(PLAIN.refusal("title: " + "[".repeat(100_000))).contains("levels deep");
    assertThat(PLAIN.refusal("{\"moves\": " + "[".repeat(100_000))).contains("levels deep");
    assertThat(PLAIN.refusal("4k4/9 b - 1\n".repeat(Intake.MAX_RECORDS + 1)))
        .contains("20,000 records");
    assertThat(PLAIN.refusal("attacker-hand: " + "P ".repeat(200_000))).contains("10,000 values");
    assertThat(PLAIN.refusal("9/".repeat(26) + "9 b - 1")).contains("26 ranks");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n　\n", "# a comment", "作者：某", "hello", "[]", "{}", "title: only"})
  void aTextWithNoPositionIsRefused(String text) {
    assertThat(PLAIN.refusal(text)).containsPattern("nothing in it|no problem|Line 1");
  }

  @Test
  void aBinaryFileIsRefused() {
    var bytes = new byte[4096];
    new Random(1).nextBytes(bytes);

    assertThatThrownBy(() -> Records.read(bytes, PLAIN.rulebook()))
        .hasMessageContaining("not text");
  }

  @ParameterizedTest
  @EnumSource(names = {"TSUME", "USI", "KIF", "KI2", "CSA", "JKF", "TEXT"})
  void aVeryLongRecordNeedsNoDeepStack(Format format) throws Refusal {
    Kifu kifu = PLAIN.one(LongGame.usi(12_000));

    assertThat(PLAIN.through(format, kifu).end().number()).isEqualTo(12_000);
  }
}
