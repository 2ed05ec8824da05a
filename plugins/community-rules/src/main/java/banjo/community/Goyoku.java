package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Position;
import banjo.api.fairy.Preference;
import banjo.api.text.Text;
import java.util.List;
import java.util.Set;
import org.pf4j.Extension;

/// Any capture is preferred to any other move.
@Extension
public final class Goyoku implements Preference {
  @Override
  public About about() {
    return new About(
        "goyoku",
        Group.MOVES,
        Text.of("Goyoku", "強欲", "강욕"),
        Text.of(
            "A side that can capture must.",
            "駒を取る手があれば、必ず取らなければなりません。",
            "말을 잡을 수 있으면 반드시 잡아야 합니다."),
        List.of("Greedy", "Must capture"));
  }

  @Override
  public int liking(Position position, int from, int to, boolean captures) {
    return captures ? 1 : 0;
  }

  @Override
  public Set<String> conflicts() {
    return Set.of("kinyoku");
  }
}
