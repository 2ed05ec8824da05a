package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Hiding;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Pieces of which only the owner is known. One may be the king of a side that shows none.
@Extension
public final class Invisible implements Hiding {
  @Override
  public About about() {
    return new About(
        "invisible",
        Group.PIECES,
        Text.of("Invisible pieces", "透明駒", "투명 말"),
        Text.of(
            "An invisible piece may be of any kind, anywhere that fits all the moves played.",
            "透明駒は、それまでの手順と矛盾しないかぎり、どの種類でもどの場所でもありえます。",
            "투명 말은 지금까지의 수순과 맞는 어떤 종류로든, 어디에든 있을 수 있습니다."),
        List.of("透明"));
  }

  @Override
  public Hidden hidden() {
    return Hidden.BOTH;
  }
}
