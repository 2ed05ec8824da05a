package banjo.tsume.view.records;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.engine.RuleFault;
import banjo.tsume.formats.Anthology;
import banjo.tsume.formats.Kifu;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Stipulations;
import banjo.tsume.view.show.Query;
import banjo.tsume.view.tour.RecordScript;
import java.util.stream.Stream;

/// A record in a collection.
///
/// @param index all by which it can be found
record Listing(Kifu kifu, String title, String index) {
  private static final Messages MESSAGES = new Messages(Listing.class);

  static Listing of(Anthology.Item item, Rulebook rulebook) {
    Stipulation asked = item.kifu().problem().stipulation();
    Stream<String> otherNames =
        Stream.concat(asked.rules().stream(), Stream.of(asked.goal().id()))
            .flatMap(id -> rulebook.entry(id).stream())
            .flatMap(entry -> entry.about().aliases().stream());
    return new Listing(
        item.kifu(),
        item.name().strip(),
        Query.index(Stream.concat(Stream.of(item.words()), otherNames)));
  }

  /// What is asked, or how long the game is.
  Text kind(Rulebook rulebook) {
    if (RecordScript.isProblem(kifu.problem())) {
      return Stipulations.text(kifu.problem(), rulebook);
    }
    int moves = kifu.end().number();
    return moves == 0 ? MESSAGES.get("position") : MESSAGES.get("game", moves);
  }

  /// The position for a thumbnail. Games all start alike, so a game shows how it ended.
  Diagram cover(Rulebook rulebook) {
    try {
      RecordScript script = script(rulebook);
      return script.isProblem()
          ? kifu.problem().diagram()
          : script.stop(script.size() - 1).game().diagram();
    } catch (Refusal | RuleFault _) {
      return kifu.problem().diagram();
    }
  }

  RecordScript script(Rulebook rulebook) {
    return new RecordScript(kifu, title, rulebook);
  }
}
