package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Position;
import banjo.api.fairy.Preference;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Captures are never played, though they still give check and still answer it.
@Extension
public final class Torikin implements Preference {
  @Override
  public About about() {
    return new About(
        "torikin",
        Group.MOVES,
        Text.of("Torikin", "取禁", "잡기 금지"),
        Text.of(
            "No capture may be played, but mate is judged as if it could.",
            "駒を取る手は指せませんが、詰みは取れるものとして判定します。",
            "말을 잡는 수는 둘 수 없지만, 외통은 잡을 수 있다고 보고 판정합니다."),
        List.of("駒取禁", "No captures"));
  }

  @Override
  public int liking(Position position, int from, int to, boolean captures) {
    return captures ? FORBIDDEN : 0;
  }
}
