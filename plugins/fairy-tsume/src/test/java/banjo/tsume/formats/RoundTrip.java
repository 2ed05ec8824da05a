package banjo.tsume.formats;

import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/// Checks that a format gives back all that it claims to hold.
public final class RoundTrip {
  private static final Set<Format> BARE = EnumSet.of(Format.SFEN, Format.USI);
  private static final Set<Format> STILL = EnumSet.of(Format.SFEN, Format.BOD, Format.FM);
  private static final Set<Format> ONE_LINE = EnumSet.of(Format.USI, Format.CSA);

  private RoundTrip() {}

  /// Gives false if the format refuses the record.
  public static boolean check(Reading reading, Format format, Kifu kifu) {
    String text;
    Kifu back;
    try {
      text = format + ":\n" + format.text(kifu, reading.rulebook());
      back = reading.through(format, kifu);
    } catch (Refusal refusal) {
      assertThat(refusal).hasMessageFindingMatch("It would lose|Shift_JIS, which has no");
      return false;
    }
    assertThat(spelledOut(back.problem().diagram()))
        .as("%s", text)
        .isEqualTo(spelledOut(kifu.problem().diagram()));
    if (!BARE.contains(format)) {
      assertThat(back.problem().stipulation())
          .as("%s", text)
          .isEqualTo(kifu.problem().stipulation());
      assertThat(back.headers().title()).as("%s", text).isEqualTo(kifu.headers().title());
      assertThat(back.headers().author()).as("%s", text).isEqualTo(kifu.headers().author());
    }
    if (!STILL.contains(format)) {
      assertThat(back.mainLine()).as("%s", text).isEqualTo(kifu.mainLine());
    }
    if (!STILL.contains(format) && !ONE_LINE.contains(format)) {
      assertThat(plies(back)).as("%s", text).isEqualTo(plies(kifu));
    }
    if (format == Format.TSUME) {
      assertThat(ProblemFile.write(back)).as("%s", text).isEqualTo(ProblemFile.write(kifu));
    }
    if (kifu.faults().isEmpty()) {
      assertThat(Reading.faults(back)).as("%s", text).isEmpty();
    }
    return true;
  }

  /// "The rest" and the list of the same pieces are one hand, unless hidden pieces make it vary.
  private static Diagram spelledOut(Diagram diagram) {
    Hand defender = diagram.hand(Side.DEFENDER);
    boolean hidden =
        !diagram.unseen().isEmpty()
            || diagram.pieces().values().stream().anyMatch(piece -> piece.kind().equals("masked"));
    return hidden ? diagram : diagram.withHands(diagram.attackerHand(), defender, false);
  }

  private static List<String> plies(Kifu kifu) {
    return Line.all(kifu.root()).stream()
        .flatMap(line -> line.plies().stream())
        .map(ply -> ply.number() + " " + ply.move() + " " + ply.retraction() + ply.comment())
        .toList();
  }
}
