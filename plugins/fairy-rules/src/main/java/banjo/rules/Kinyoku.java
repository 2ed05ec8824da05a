package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Position;
import banjo.api.fairy.Preference;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Any move that does not capture is preferred to any that does.
@Extension(ordinal = 6)
public final class Kinyoku implements Preference {
  @Override
  public About about() {
    return new About(
        "kinyoku",
        Group.MOVES,
        Text.of("Kinyoku", "禁欲", "금욕"),
        Text.of(
            "A side may capture only when it has no other move.",
            "ほかに手がないときだけ、駒を取ることができます。",
            "다른 수가 없을 때만 말을 잡을 수 있습니다."),
        List.of("Ascetic"));
  }

  @Override
  public int liking(Position position, int from, int to, boolean captures) {
    return captures ? 0 : 1;
  }
}
