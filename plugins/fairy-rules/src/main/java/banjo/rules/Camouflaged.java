package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Hiding;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Pieces whose owner and kind are known, and whose place is not.
@Extension(ordinal = 14)
public final class Camouflaged implements Hiding {
  @Override
  public About about() {
    return new About(
        "camouflaged",
        Group.PIECES,
        Text.of("Camouflaged pieces", "迷彩駒", "위장 말"),
        Text.of(
            "A camouflaged piece may be anywhere that fits all the moves played.",
            "迷彩駒は、それまでの手順と矛盾しないどの場所にもありえます。",
            "위장 말은 지금까지의 수순과 맞는 어디에든 있을 수 있습니다."),
        List.of("迷彩"));
  }

  @Override
  public Hidden hidden() {
    return Hidden.PLACE;
  }
}
