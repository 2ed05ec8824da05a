package banjo.alkkagi.match;

import banjo.api.alkkagi.Side;
import java.util.Optional;

/// What lasts from one game to the next: the players, and how their series stands.
///
/// @param blackName what Black's player typed; may be empty
/// @param bestOf 1, 3 or 5 games
/// @param score the wins before the game in hand
public record Match(Mode mode, String blackName, String whiteName, int bestOf, Score score) {
  /// Two people without names, who play one game at a time.
  public static final Match CASUAL = new Match(Mode.TWO_PLAYERS, "", "", 1, Score.ZERO);

  /// The most characters in a name.
  public static final int LONGEST_NAME = 24;

  /// Makes each name one short line.
  public Match {
    blackName = tidied(blackName);
    whiteName = tidied(whiteName);
  }

  private static String tidied(String name) {
    String line = name.replaceAll("[\\p{Cc}\\p{Z}]+", " ").strip();
    int length = Math.min(LONGEST_NAME, line.codePointCount(0, line.length()));
    return line.substring(0, line.offsetByCodePoints(0, length));
  }

  /// What a side's player typed; may be empty.
  public String name(Side side) {
    return side == Side.BLACK ? blackName : whiteName;
  }

  /// Which game of the series is in hand, from 1.
  public int gameNumber() {
    return score.black() + score.white() + 1;
  }

  /// Who starts the game in hand: Black the first, and then each in turn.
  public Side first() {
    return gameNumber() % 2 == 1 ? Side.BLACK : Side.WHITE;
  }

  /// The score with a game's win, if it has one.
  public Score scoreAfter(Game game) {
    return game.result().map(result -> score.plus(result.winner(), 1)).orElse(score);
  }

  /// Who has won the series with this game, if anyone.
  public Optional<Side> champion(Game game) {
    return game.result().map(Result::winner).filter(side -> scoreAfter(game).of(side) > bestOf / 2);
  }

  /// The match for the game after this one: the series goes on, or a new one starts.
  public Match next(Game game) {
    Score carried = champion(game).isPresent() ? Score.ZERO : scoreAfter(game);
    return new Match(mode, blackName, whiteName, bestOf, carried);
  }
}
