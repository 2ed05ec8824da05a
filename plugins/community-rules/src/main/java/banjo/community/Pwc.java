package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Position;
import banjo.api.fairy.Rebirth;
import banjo.api.text.Text;
import java.util.List;
import org.pf4j.Extension;

/// Captor and victim change places, unless the victim may not stand where the captor stood.
@Extension
public final class Pwc implements Rebirth {
  @Override
  public About about() {
    return new About(
        "pwc",
        Group.MOVES,
        Text.of("PWC", "PWC", "PWC"),
        Text.of(
            "A captured piece reappears on the square that its captor left.",
            "取られた駒は、取った駒が元いたマスに現れます。",
            "잡힌 말은 잡은 말이 떠난 칸에 다시 나타납니다."),
        List.of("Platzwechselcirce"));
  }

  @Override
  public Reborn reborn() {
    return Reborn.VICTIM;
  }

  @Override
  public void rebirth(Position position, Capture capture) {
    capture.offer(capture.from());
  }
}
