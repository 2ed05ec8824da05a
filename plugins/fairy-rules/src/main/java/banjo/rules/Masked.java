package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Hiding;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Pieces whose owner and square are known, and whose kind is not.
@Extension(ordinal = 13)
public final class Masked implements Hiding {
  @Override
  public About about() {
    return new About(
        "masked",
        Group.PIECES,
        Text.of("Masked pieces", "覆面駒", "복면 말"),
        Text.of(
            "A masked piece may be any kind that fits all the moves played.",
            "覆面駒は、それまでの手順と矛盾しないどの駒でもありえます。",
            "복면 말은 지금까지의 수순과 맞는 어떤 종류든 될 수 있습니다."),
        List.of("覆面", "Variable"));
  }

  @Override
  public Hidden hidden() {
    return Hidden.KIND;
  }
}
