package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Choice;
import banjo.tsume.notation.MoveReader;
import banjo.tsume.notation.Spelling;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Builds a record's tree by playing its moves as a reader meets them. An illegal move is kept,
/// with its fault. One that cannot even be carried out ends its line, and the fault says so.
final class Playback {
  private static final Messages MESSAGES = new Messages(Playback.class);
  private static final int MAX_FAULTS = 100;

  /// A place in the record.
  ///
  /// @param ply null after a move that could not be carried out
  /// @param number how many plies lead here
  record Spot(@Nullable Ply ply, int number) {}

  private final Intake intake;
  private final Problem problem;
  private final boolean guessed;
  private final Ply root = Ply.root();
  private final List<Text> faults = new ArrayList<>();
  private final StringBuilder comment = new StringBuilder();
  private @Nullable Replay replay;
  private Spot spot = new Spot(root, 0);
  private boolean onMainLine = true;
  private boolean quietMove;

  /// @param guessed whether the format did not say that this is a problem. It turns out to be a
  ///   game if the attacker makes a move without check on the main line.
  Playback(Intake intake, Problem problem, boolean guessed) {
    this.intake = intake;
    this.problem = problem;
    this.guessed = guessed;
  }

  Spot spot() {
    return spot;
  }

  Spot start() {
    return new Spot(root, 0);
  }

  /// Goes on from a place met before, as a variation does.
  void resume(Spot earlier) {
    flush();
    spot = earlier;
    onMainLine = false;
  }

  /// The side to move here.
  Side turn() {
    Side first = problem.diagram().turn();
    return spot.number() % 2 == 0 ? first : first.opponent();
  }

  /// Whether the next ply takes a move back, unless the text says that play begins.
  boolean isRetracting() {
    Ply ply = spot.ply();
    return spot.number() < problem.stipulation().retract() && (ply == null || ply.played() == null);
  }

  void play(int line, String text, Choice choice) throws Refusal {
    Ply parent = advance();
    if (parent == null) {
      return;
    }
    Game game = replay().at(parent);
    try {
      Move move = choice.in(game, parent.played());
      Optional<Text> fault = Optional.empty();
      Game next;
      try {
        next = game.play(move);
      } catch (Illegal illegal) {
        next = game.force(move);
        fault = Optional.of(illegal.text());
      }
      Ply ply = arrive(parent.add(move, null), next);
      fault.ifPresent(ply::setFault);
      fault.ifPresent(
          why -> fault(line, MESSAGES.get("move.illegal", Spelling.excerpt(text), why)));
      if (guessed && onMainLine && !quietMove && game.turn() == Side.ATTACKER) {
        quietMove = !next.inCheck();
      }
    } catch (Refusal why) {
      fault(line, MESSAGES.get("move.impossible", Spelling.excerpt(text), why.text()));
    }
  }

  void takeBack(int line, String text) throws Refusal {
    Ply parent = advance();
    if (parent == null) {
      return;
    }
    Game game = replay().at(parent);
    try {
      Retraction back = MoveReader.retraction(game, text);
      Game before = game.retract(back);
      arrive(parent.add(back.move(), back), before);
    } catch (Refusal why) {
      fault(line, MESSAGES.get("move.impossible", Spelling.excerpt(text), why.text()));
    }
  }

  private @Nullable Ply advance() throws Refusal {
    flush();
    intake.countPly();
    Ply parent = spot.ply();
    spot = new Spot(null, spot.number() + 1);
    return parent;
  }

  private Ply arrive(Ply ply, Game game) throws Refusal {
    replay().remember(ply, game);
    spot = new Spot(ply, ply.number());
    return ply;
  }

  private Replay replay() throws Refusal {
    if (replay == null) {
      Problem played = guessed ? problem.with(Stipulation.GAME) : problem;
      replay = new Replay(root, Game.lenient(played, intake.rulebook()));
    }
    return replay;
  }

  void fault(int line, Text cause) {
    if (faults.size() < MAX_FAULTS) {
      faults.add(Node.error(line, cause).text());
    }
  }

  /// Adds a line to the comment here.
  void comment(String line) {
    comment.append('\n').append(line);
  }

  private void flush() {
    Ply ply = spot.ply();
    if (ply != null && !comment.isEmpty()) {
      ply.setComment((ply.comment() + comment).strip());
    }
    comment.setLength(0);
  }

  void bookmark(String name) {
    Optional.ofNullable(spot.ply()).ifPresent(ply -> ply.setBookmark(name));
  }

  void time(Duration time) {
    Optional.ofNullable(spot.ply()).ifPresent(ply -> ply.setTime(time));
  }

  void end(Ending ending) {
    Optional.ofNullable(spot.ply()).ifPresent(ply -> ply.setEnding(ending));
  }

  Kifu finish(Headers headers) {
    flush();
    return isGame()
        ? new Kifu(headers, problem.with(Stipulation.GAME), root, faults, Kifu.Sort.GAME)
        : new Kifu(headers, problem, root, faults);
  }

  /// Whether all that has been read so far looks like a game.
  boolean isGame() {
    return guessed && (quietMove || !problem.stipulation().mustCheck());
  }
}
