package banjo.alkkagi.view;

import banjo.alkkagi.art.BoardArt;
import banjo.alkkagi.art.FlickArt;
import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Formation;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rules;
import banjo.api.alkkagi.Side;
import banjo.api.scene.Scene;
import banjo.api.variant.Host;
import banjo.api.variant.Session;
import banjo.api.variant.Stage;
import banjo.api.variant.Variant;
import org.pf4j.Extension;

/// Alkkagi's card on the home screen. It keeps the tally, which outlasts a visit.
@Extension
public final class AlkkagiVariant implements Variant {
  private final Tally tally = new Tally();

  @Override
  public String id() {
    return "alkkagi";
  }

  /// The moment after a hit.
  @Override
  public Scene thumbnail(Host host) {
    Game game =
        Placement.inRows(Rules.NONE, 7, 7)
            .arranged(Side.BLACK, Formation.CRANE.places(7))
            .arranged(Side.WHITE, Formation.WEDGE.places(7))
            .start(Side.BLACK);
    Game hit = game.play(new Aim(2, 0.135, 0.7).shot(game.board()));
    double impact = hit.flick().orElseThrow().timeline().events().getFirst().time();
    return BoardArt.picture(game.board(), new FlickArt(hit).shapes(impact + 0.08, false));
  }

  @Override
  public Session start(Stage stage) {
    return new Visit(stage, tally);
  }
}
