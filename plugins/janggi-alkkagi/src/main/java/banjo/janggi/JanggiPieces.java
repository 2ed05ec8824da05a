package banjo.janggi;

import banjo.api.alkkagi.HouseRule;
import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.StoneSet;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Shape.Disc.Material;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import java.util.List;
import java.util.Optional;
import org.pf4j.Extension;

/// Janggi pieces in place of Go stones: a large general, middling officers, and small guards and
/// soldiers. Cho, in blue, starts against Han, in red.
@Extension
public final class JanggiPieces implements HouseRule, StoneSet {
  static final String ID = "janggi";
  static final String GENERAL = "general";
  static final Messages MESSAGES = new Messages(JanggiPieces.class);

  @Override
  public String id() {
    return ID;
  }

  @Override
  public Text name() {
    return MESSAGES.get("janggi");
  }

  @Override
  public Text name(Side side) {
    return MESSAGES.get(side == Side.BLACK ? "cho" : "han");
  }

  @Override
  public Text summary() {
    return MESSAGES.get("janggi.summary");
  }

  @Override
  public Optional<StoneSet> stones() {
    return Optional.of(this);
  }

  @Override
  public List<Kind> kinds(Side side, int count) {
    boolean cho = side == Side.BLACK;
    Hue hue = cho ? Hue.BLUE : Hue.RED;
    var general = new Kind(GENERAL, 0.9, 3, Material.OCTAGON, cho ? "楚" : "漢", hue);
    Kind chariot = middling("chariot", "車", hue);
    Kind cannon = middling("cannon", "包", hue);
    Kind horse = middling("horse", "馬", hue);
    Kind elephant = middling("elephant", "象", hue);
    Kind soldier = small("soldier", cho ? "卒" : "兵", hue);
    Kind guard = small("guard", "士", hue);
    if (count < 5) {
      return List.of(general, chariot, soldier, cannon).subList(0, count);
    }
    return List.of(
            general, chariot, cannon, soldier, soldier, horse, elephant, guard, guard, soldier,
            soldier, chariot, cannon)
        .subList(0, count);
  }

  private static Kind middling(String id, String face, Hue hue) {
    return new Kind(id, 0.7, 1.8, Material.OCTAGON, face, hue);
  }

  private static Kind small(String id, String face, Hue hue) {
    return new Kind(id, 0.55, 1, Material.OCTAGON, face, hue);
  }
}
