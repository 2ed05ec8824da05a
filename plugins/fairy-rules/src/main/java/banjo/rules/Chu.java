package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// The go-between of chu shogi.
@Extension(ordinal = 8)
public final class Chu implements FairyPiece {
  private static final Kind KIND =
      new Kind(
          "chu", "仲", "Ch", Text.of("chu", "仲", "중인"), List.of(Way.leap(0, 1), Way.leap(0, -1)));

  @Override
  public About about() {
    return new About(
        "chu",
        Group.PIECES,
        Text.of("Chu", "仲", "중인"),
        Text.of("It moves one step forward or back.", "前か後ろへ1マス動きます。", "앞이나 뒤로 한 칸 움직입니다."),
        List.of("仲人", "Go-between"));
  }

  @Override
  public Kind kind() {
    return KIND;
  }
}
