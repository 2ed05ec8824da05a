package banjo.alkkagi.match;

import banjo.alkkagi.physics.Event;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.alkkagi.Turn;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// Judges one flick by reading its events.
final class Referee {
  private static final Messages MESSAGES = new Messages(Referee.class);

  /// Falls whose times differ by less than this share are at the very same instant.
  private static final double INSTANT = 1e-11;

  private final Rules rules;
  private final Flick flick;
  private final int number;
  private final List<Stone> after;
  private final List<Event.Fall> falls = new ArrayList<>();

  Referee(Rules rules, Flick flick, int number, List<Stone> after) {
    this.rules = rules;
    this.flick = flick;
    this.number = number;
    this.after = after;
    for (Event event : flick.timeline().events()) {
      if (event instanceof Event.Fall fall) {
        falls.add(fall);
      }
    }
  }

  static Result resignation(Rules rules, Side loser) {
    return new Result(loser.other(), MESSAGES.get("resigned", rules.name(loser)));
  }

  Side nextToMove() {
    boolean again = !rules.all().isEmpty() && rules.flicksAgain(atRest());
    return again ? flick.flicker() : flick.flicker().other();
  }

  /// The first defeat in the course of the flick.
  Optional<Result> result() {
    if (rules.all().isEmpty() && hasStones(after, Side.BLACK) && hasStones(after, Side.WHITE)) {
      return Optional.empty();
    }
    for (int count = 1; count <= falls.size(); count++) {
      double time = falls.get(count - 1).time();
      if (count == falls.size() || falls.get(count).time() > time * (1 + INSTANT)) {
        Optional<Result> result = judge(turn(flick.timeline().at(time), count));
        if (result.isPresent()) {
          return result;
        }
      }
    }
    return judge(atRest());
  }

  private Turn atRest() {
    return turn(after, falls.size());
  }

  private Turn turn(List<Stone> stones, int fallen) {
    return new Turn(
        flick.flicker(),
        number,
        stones,
        falls.stream().limit(fallen).map(fall -> after.get(fall.stone())).toList());
  }

  private Optional<Result> judge(Turn turn) {
    return defeat(flick.flicker(), turn).or(() -> defeat(flick.flicker().other(), turn));
  }

  private Optional<Result> defeat(Side side, Turn turn) {
    boolean cleared = turn.lost(side) && !hasStones(turn.stones(), side);
    return (cleared ? Optional.of(cleared(side)) : rules.defeat(side, turn))
        .map(reason -> new Result(side.other(), reason));
  }

  private Text cleared(Side loser) {
    if (loser == flick.flicker()) {
      return MESSAGES.get("cleared.own", rules.name(loser));
    }
    if (rules.hasGoStones()) {
      return MESSAGES.get(loser == Side.WHITE ? "cleared.white" : "cleared.black");
    }
    return MESSAGES.get("cleared", rules.name(loser.other()), rules.name(loser));
  }

  private static boolean hasStones(List<Stone> stones, Side side) {
    for (Stone stone : stones) {
      if (stone.side() == side && !stone.out()) {
        return true;
      }
    }
    return false;
  }
}
