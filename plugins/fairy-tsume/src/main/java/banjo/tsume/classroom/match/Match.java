package banjo.tsume.classroom.match;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.formats.Sfen;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.notation.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/// The moves of a game, and how it ended.
final class Match {
  private static final Messages MESSAGES = new Messages(Match.class);

  /// A position that arises this often ends the game (千日手).
  private static final int REPETITIONS = 4;

  private final List<Game> games = new ArrayList<>();
  private final List<Diagram> diagrams = new ArrayList<>();
  private final List<Move> moves = new ArrayList<>();
  private boolean resigned;

  /// Why a game is over.
  enum Cause {
    MATE,
    NO_MOVE,
    RESIGNATION,
    REPETITION,
    PERPETUAL_CHECK
  }

  /// The end of a game. A draw has no winner.
  record Ending(Cause cause, Optional<Side> winner) {}

  Match(Game start) {
    reach(start);
  }

  /// A game with some moves played, which is quick to show even among many hidden worlds.
  static Match replaying(Game start, List<Move> moves, Notation notation) throws Illegal {
    notation.ponder(start, moves);
    var match = new Match(start);
    for (Move move : moves) {
      match.play(move);
    }
    return match;
  }

  Game start() {
    return games.getFirst();
  }

  Game game() {
    return games.getLast();
  }

  List<Move> moves() {
    return List.copyOf(moves);
  }

  static Diagram opening() {
    try {
      return Sfen.read(Sfen.OPENING);
    } catch (Refusal e) {
      throw new IllegalStateException(e);
    }
  }

  void play(Move move) throws Illegal {
    add(move, game().play(move));
  }

  /// Takes note of a move that has been played.
  void add(Move move, Game after) {
    reach(after);
    moves.add(move);
  }

  /// Each move with its number.
  List<String> written(Notation notation) {
    return IntStream.range(0, moves.size())
        .mapToObj(i ->
            (i + 1)
                + ".  "
                + notation.move(games.get(i), moves.get(i), i == 0 ? null : moves.get(i - 1)))
        .toList();
  }

  /// Whose turn it is, or the result.
  Text status() {
    Text mover = MESSAGES.get("side." + game().turn());
    return ending()
        .map(end ->
            MESSAGES.get(
                "end." + end.cause(),
                end.winner().map(side -> MESSAGES.get("side." + side)).orElse(mover)))
        .orElseGet(() -> MESSAGES.get(game().inCheck() ? "turn.check" : "turn", mover));
  }

  boolean isResigned() {
    return resigned;
  }

  private void reach(Game game) {
    games.add(game);
    diagrams.add(game.diagram());
  }

  /// The side to move gives up.
  void resign() {
    resigned = true;
  }

  boolean canUndo() {
    return resigned || !moves.isEmpty();
  }

  /// Takes back the resignation, or else the last move.
  void undo() {
    if (!resigned && !moves.isEmpty()) {
      games.removeLast();
      diagrams.removeLast();
      moves.removeLast();
    }
    resigned = false;
  }

  Optional<Ending> ending() {
    Optional<Side> mover = Optional.of(game().turn().opponent());
    if (resigned) {
      return Optional.of(new Ending(Cause.RESIGNATION, mover));
    }
    if (game().isMate() || game().moves().isEmpty()) {
      return Optional.of(new Ending(game().inCheck() ? Cause.MATE : Cause.NO_MOVE, mover));
    }
    // Hidden pieces can move with no trace in the diagram, so equal diagrams prove nothing.
    Diagram now = diagrams.getLast();
    if (!now.unseen().isEmpty() || diagrams.stream().filter(now::equals).count() < REPETITIONS) {
      return Optional.empty();
    }
    List<Game> cycle = games.subList(diagrams.indexOf(now), games.size());
    for (Side side : Side.values()) {
      if (cycle.stream().filter(game -> game.turn() == side).allMatch(Game::inCheck)) {
        return Optional.of(new Ending(Cause.PERPETUAL_CHECK, Optional.of(side)));
      }
    }
    return Optional.of(new Ending(Cause.REPETITION, Optional.empty()));
  }
}
