package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// The cannon of Chinese chess.
@Extension(ordinal = 11)
public final class Pao implements FairyPiece {
  private static final Kind KIND =
      new Kind(
          "pao",
          "包",
          "Pa",
          Text.of("pao", "包", "포"),
          Way.join(
              Way.all(0, 1, (right, forward) -> new Way.Ride(right, forward, Way.Use.MOVE)),
              Way.all(
                  0, 1, (right, forward) -> new Way.Hop(right, forward, true, Way.Use.CAPTURE))));

  @Override
  public About about() {
    return new About(
        "pao",
        Group.PIECES,
        Text.of("Pao", "包", "포"),
        Text.of(
            "It moves as a rook, but captures only over exactly one screen.",
            "飛車のように動きますが、駒を取るときは必ず駒を1枚だけ跳び越えます。",
            "비차처럼 움직이지만, 잡을 때는 반드시 말 하나를 넘습니다."),
        List.of("パオ", "Cannon"));
  }

  @Override
  public Kind kind() {
    return KIND;
  }
}
