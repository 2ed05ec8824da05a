package banjo.api.alkkagi;

import banjo.api.text.Text;
import java.util.Optional;
import java.util.Set;
import org.pf4j.ExtensionPoint;

/// A change to Alkkagi that players can switch on at the title screen. Mark the class with
/// `@Extension`, and override the hooks that differ from the ordinary game.
///
/// Rules combine, except that a game has one set of stones. A rule keeps no state and uses no
/// chance: replays and the computer player ask it about many flicks, on any thread, and must get
/// the same answers every time.
public interface HouseRule extends ExtensionPoint {
  /// The name under which records and the jar's descriptor list it, such as "flick-again".
  String id();

  /// Its name on the title screen.
  Text name();

  /// What it changes, in one sentence.
  Text summary();

  /// The ids of the rules that it makes no sense without. Choosing this rule chooses them too.
  default Set<String> requires() {
    return Set.of();
  }

  /// The stones to play with, in place of Go stones.
  default Optional<StoneSet> stones() {
    return Optional.empty();
  }

  /// The board to play on. Rules are asked in the order of their ids.
  ///
  /// @param board what the rules before this one have made of [Board#GO]
  default Board board(Board board) {
    return board;
  }

  /// Whether the flicker moves again, asked when the stones are at rest. One rule's yes is enough.
  default boolean flicksAgain(Turn turn) {
    return false;
  }

  /// Why a side has lost, if it has. This is asked after each fall, and again when the stones are
  /// at rest. The first side to lose decides the game; if both lose at one moment, the flicker
  /// does. A side with no stones left always loses.
  ///
  /// @return one line, in which `%s` stands for the name of the side that lost
  default Optional<Text> defeat(Side side, Turn turn) {
    return Optional.empty();
  }
}
