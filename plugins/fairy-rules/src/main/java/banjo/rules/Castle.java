package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// The hopper on a rook's lines.
@Extension(ordinal = 12)
public final class Castle implements FairyPiece {
  private static final Kind KIND =
      new Kind("castle", "城", "Ca", Text.of("castle", "城", "성"), Way.all(0, 1, Way::hop));

  @Override
  public About about() {
    return new About(
        "castle",
        Group.PIECES,
        Text.of("Castle", "城", "성"),
        Text.of(
            "It hops the first piece on a rank or file, and lands directly behind it.",
            "縦か横にある最初の駒を跳び越え、そのすぐ先に着地します。",
            "가로나 세로의 첫 말을 넘어 바로 뒤에 내립니다."),
        List.of("Rookhopper"));
  }

  @Override
  public Kind kind() {
    return KIND;
  }
}
