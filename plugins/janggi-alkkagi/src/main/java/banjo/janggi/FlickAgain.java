package banjo.janggi;

import static banjo.janggi.JanggiPieces.MESSAGES;

import banjo.api.alkkagi.HouseRule;
import banjo.api.alkkagi.Turn;
import banjo.api.text.Text;
import org.pf4j.Extension;

/// Whoever knocks off an opposing stone flicks again. It works with any stones.
@Extension
public final class FlickAgain implements HouseRule {
  @Override
  public String id() {
    return "flick-again";
  }

  @Override
  public Text name() {
    return MESSAGES.get("again");
  }

  @Override
  public Text summary() {
    return MESSAGES.get("again.summary");
  }

  @Override
  public boolean flicksAgain(Turn turn) {
    return turn.lost(turn.flicker().other());
  }
}
