package banjo.tsume.lessons;

import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Usi;
import java.util.List;

/// Lessons and positions of ordinary shogi, typed as a teacher would.
public final class Samples {
  public static final Rulebook ORDINARY = Rulebook.of(List.of());

  private Samples() {}

  public static Lesson lesson(String text) throws Refusal {
    return LessonFile.read(text, ORDINARY);
  }

  /// The position whose fields these are, parted by semicolons.
  public static Slide slide(String fields) throws Refusal {
    return lesson("positions:\n- " + fields.replace("; ", "\n  ")).slides().getFirst();
  }

  public static Act play(String move) throws Refusal {
    return new Act.Play(Usi.move(move));
  }

  public static Square at(String square) {
    return Square.parse(square).orElseThrow();
  }
}
