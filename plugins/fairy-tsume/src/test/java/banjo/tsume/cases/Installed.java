package banjo.tsume.cases;

import banjo.api.fairy.Catalogue;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Topic;
import banjo.api.text.Refusal;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Move;
import java.util.ArrayList;
import org.pf4j.DefaultPluginManager;

/// The rules on the test class path, and short ways to set up and play a position under them.
public final class Installed {
  public static final Rulebook RULES = find();

  private Installed() {}

  private static Rulebook find() {
    var manager = new DefaultPluginManager();
    var topics = new ArrayList<Topic>();
    manager.getExtensions(Catalogue.class).forEach(entries -> topics.addAll(entries.topics()));
    topics.addAll(manager.getExtensions(Rule.class));
    return Rulebook.of(topics);
  }

  /// The position of a problem file whose lines are parted by semicolons.
  public static Game game(String fields) throws Refusal {
    String text = "format: 1\n" + fields.replaceAll("; *", "\n");
    return Game.of(ProblemFile.read(text, RULES).problem(), RULES);
  }

  /// The position after some legal moves, spelled for machines.
  public static Game after(Game game, String moves) throws Refusal {
    for (String spelled : moves.split(" ", -1)) {
      Move move =
          game.moves().stream()
              .filter(legal -> legal.toString().equals(spelled))
              .findFirst()
              .orElseThrow(() -> new AssertionError(spelled + " is illegal"));
      game = game.play(move);
    }
    return game;
  }
}
