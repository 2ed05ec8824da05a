package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// The leaper of length nothing.
@Extension(ordinal = 10)
public final class Zero implements FairyPiece {
  private static final Kind KIND =
      new Kind("zero", "零", "Ze", Text.of("zero", "零", "영"), List.of(Way.leap(0, 0)));

  @Override
  public About about() {
    return new About(
        "zero",
        Group.PIECES,
        Text.of("Zero", "零", "영"),
        Text.of(
            "It reaches only its own square, so its move is a pass.",
            "利きは自分のマスだけで、動くとパスになります。",
            "자기 칸에만 닿으므로, 움직이면 한 수 쉬는 것이 됩니다."),
        List.of("ゼロ"));
  }

  @Override
  public Kind kind() {
    return KIND;
  }
}
