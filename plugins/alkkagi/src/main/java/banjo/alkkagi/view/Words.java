package banjo.alkkagi.view;

import static banjo.alkkagi.view.Form.MESSAGES;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.InstalledRule;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Mode;
import banjo.alkkagi.match.Result;
import banjo.alkkagi.match.Rules;
import banjo.alkkagi.match.Score;
import banjo.alkkagi.opponent.Level;
import banjo.api.alkkagi.Side;
import banjo.api.text.Text;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// What the screens say about a match.
record Words(Match match, Rules rules) {
  static Text of(Mode mode) {
    return MESSAGES.get("mode." + mode);
  }

  boolean isComputer(Side side) {
    return side == Side.WHITE && Level.in(match.mode()).isPresent();
  }

  Text player(Side side) {
    if (isComputer(side)) {
      return MESSAGES.get("computer", of(match.mode()));
    }
    return match.name(side).isEmpty() ? rules.name(side) : Text.of(match.name(side));
  }

  /// The name of the game, with its house rules.
  Text heading() {
    return locale ->
        Stream.concat(
                Stream.of(MESSAGES.get("name")), rules.all().stream().map(InstalledRule::name))
            .map(text -> text.in(locale))
            .collect(Collectors.joining(" · "));
  }

  Text winner(Game game, Result result) {
    boolean series = match.bestOf() > 1 && match.champion(game).isPresent();
    return MESSAGES.get(series ? "wins.series" : "wins", player(result.winner()));
  }

  Text score(Score score) {
    return MESSAGES.get(
        "score", rules.name(Side.BLACK), score.black(), score.white(), rules.name(Side.WHITE));
  }

  /// The result, for the clipboard.
  Text shared(Game game, Result result) {
    return MESSAGES.get(
        "shared",
        heading(),
        winner(game, result),
        result.reason(),
        game.flicks(),
        game.standing(result.winner()).size());
  }

  /// The board, for a screen reader.
  Text description(Game game) {
    return MESSAGES.get(
        "description",
        score(new Score(game.standing(Side.BLACK).size(), game.standing(Side.WHITE).size())),
        game.result().map(Result::reason).orElse(MESSAGES.get("toMove", player(game.turn()))));
  }
}
