package banjo.alkkagi.records;

import static banjo.alkkagi.records.Field.MESSAGES;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Mode;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.match.Rules;
import banjo.alkkagi.match.Score;
import banjo.alkkagi.physics.Shot;
import banjo.alkkagi.physics.Timeline;
import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import banjo.api.text.Refusal;
import java.util.ArrayList;
import java.util.List;

/// Checks a record and plays it through. Fields that it does not know are left alone, since the
/// format lets any program add its own.
final class RecordReader {
  private static final int MOST_STONES = 1000;
  private static final int MOST_SHOTS = 20_000;
  private static final int MOST_RULES = 100;
  private static final int MOST_EVENTS = 2 * Timeline.MOST_EVENTS;
  private static final double SMALLEST = 1e-9;
  private static final double LARGEST = 1e9;

  /// Touching stones typed to three decimals may overlap by up to this share of their distance.
  private static final double ROUNDING = 0.002;

  private final Field root;
  private final Field own;
  private final Rulebook rulebook;

  RecordReader(Field root, Rulebook rulebook) {
    this.root = root;
    this.rulebook = rulebook;
    own = root.get("banjo");
  }

  GameRecord read() throws Refusal {
    if (!root.get("format").present() && !root.get("stones").present()) {
      throw new Refusal(MESSAGES.get("notARecord"));
    }
    int format = root.get("format").integer(1, Integer.MAX_VALUE);
    if (format > GameRecord.FORMAT) {
      throw new Refusal(MESSAGES.get("newer", format));
    }
    var board = new Board(positive(root.get("size")), positive(root.get("friction")));
    Rules rules = rules();
    Match match = match();
    Game game = played(new Game(board, rules, stones(board, rules), match.first()));
    if (own.get("resigned").present() && game.result().isEmpty()) {
      if (own.get("resigned").choice(Side.class) != game.turn()) {
        throw new Refusal(MESSAGES.get("resigned"));
      }
      game = game.resign();
    }
    rules.checkSound();
    return new GameRecord(match, game);
  }

  private static double positive(Field field) throws Refusal {
    return field.number(SMALLEST, LARGEST);
  }

  private Rules rules() throws Refusal {
    List<String> ids = root.get("houseRules").items(MOST_RULES).stream().map(Field::text).toList();
    return ids.isEmpty() ? Rules.NONE : rulebook.combine(ids);
  }

  private Match match() throws Refusal {
    Field mode = own.get("mode");
    int bestOf = own.get("bestOf").present() ? own.get("bestOf").integer(1, 5) : 1;
    Field wins = own.get("wins");
    return new Match(
        mode.present() ? mode.choice(Mode.class) : Mode.TWO_PLAYERS,
        own.get("black").text(),
        own.get("white").text(),
        bestOf,
        wins.present()
            ? new Score(
                wins.get("black").integer(0, bestOf / 2), wins.get("white").integer(0, bestOf / 2))
            : Score.ZERO);
  }

  private List<Stone> stones(Board board, Rules rules) throws Refusal {
    var stones = new ArrayList<Stone>();
    for (Field field : root.get("stones").items(MOST_STONES)) {
      Side side = field.get("side").choice(Side.class);
      var place =
          new Point(field.get("x").number(0, board.size()), field.get("y").number(0, board.size()));
      double radius =
          field.get("radius").or(root.get("radius")).number(board.size() * 1e-6, board.size());
      Field mass = field.get("mass").or(root.get("mass"));
      Kind kind = rules.kind(side, field.get("kind").text());
      var stone =
          new Stone(side, kind.sized(radius, mass.present() ? positive(mass) : 1), place, false);
      checkClear(stone, stones);
      stones.add(stone);
    }
    if (stones.isEmpty()) {
      throw root.get("stones").wrong(MESSAGES.get("stones"));
    }
    return stones;
  }

  private static void checkClear(Stone stone, List<Stone> others) throws Refusal {
    for (int i = 0; i < others.size(); i++) {
      Stone other = others.get(i);
      double touch = stone.kind().radius() + other.kind().radius();
      if (stone.place().distance(other.place()) < touch * (1 - ROUNDING)) {
        throw new Refusal(MESSAGES.get("overlap", i, others.size()));
      }
    }
  }

  private Game played(Game start) throws Refusal {
    Game game = start;
    int events = 0;
    for (Field field : root.get("shots").items(MOST_SHOTS)) {
      var shot =
          new Shot(
              field.get("stone").integer(0, game.stones().size() - 1),
              field.get("vx").number(-LARGEST, LARGEST),
              field.get("vy").number(-LARGEST, LARGEST));
      if (game.stones().get(shot.stone()).out()) {
        throw new Refusal(MESSAGES.get("out", field.path(), shot.stone()));
      }
      if (game.result().isPresent()) {
        throw new Refusal(MESSAGES.get("over", field.path()));
      }
      game = game.play(shot);
      Timeline timeline = game.flick().orElseThrow().timeline();
      events += timeline.events().size();
      if (!timeline.complete() || events > MOST_EVENTS) {
        throw new Refusal(MESSAGES.get("endless", field.path(), Timeline.MOST_EVENTS, MOST_EVENTS));
      }
    }
    return game;
  }
}
