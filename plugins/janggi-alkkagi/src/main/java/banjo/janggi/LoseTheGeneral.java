package banjo.janggi;

import static banjo.janggi.JanggiPieces.MESSAGES;

import banjo.api.alkkagi.HouseRule;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Turn;
import banjo.api.text.Text;
import java.util.Optional;
import java.util.Set;
import org.pf4j.Extension;

/// The side whose general falls loses at once.
@Extension
public final class LoseTheGeneral implements HouseRule {
  @Override
  public String id() {
    return "lose-the-general";
  }

  @Override
  public Text name() {
    return MESSAGES.get("general");
  }

  @Override
  public Text summary() {
    return MESSAGES.get("general.summary");
  }

  @Override
  public Set<String> requires() {
    return Set.of(JanggiPieces.ID);
  }

  @Override
  public Optional<Text> defeat(Side side, Turn turn) {
    return turn.fallen().stream()
        .filter(stone -> stone.side() == side && stone.kind().id().equals(JanggiPieces.GENERAL))
        .findAny()
        .map(_ -> MESSAGES.get("general.lost"));
  }
}
