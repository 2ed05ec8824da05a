package banjo.tsume.lessons;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.formats.Headers;
import banjo.tsume.formats.Kifu;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Move;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One position of a lesson, with all that is shown and said about it.
///
/// @param remark belongs to the diagram, before any move
/// @param line the main line, which for a problem is its solution
public record Slide(
    Words title, Role role, Credit credit, Problem problem, Remark remark, List<Beat> line) {
  public Slide {
    line = List.copyOf(line);
  }

  /// Who made the position. An unknown author or source is an empty string.
  public record Credit(String author, String source, boolean machineMade) {
    public static final Credit NONE = new Credit("", "", false);
    public static final Credit MACHINE = new Credit("", "", true);
  }

  /// A position with no words and no moves.
  public static Slide of(Role role, Problem problem) {
    return new Slide(Words.NONE, role, Credit.NONE, problem, Remark.NONE, List.of());
  }

  /// A record's diagram, with its title and credit. A game is an example, and a problem is one to
  /// solve.
  public static Slide of(Kifu record) {
    Headers headers = record.headers();
    Stipulation asked = record.problem().stipulation();
    boolean game = asked.equals(Stipulation.GAME.withRules(asked.rules()));
    return of(game ? Role.EXAMPLE : Role.SOLVE, record.problem())
        .withTitle(Words.of(headers.title()))
        .with(new Credit(headers.author(), headers.source(), false))
        .with(Remark.NONE.withNotes(Words.of(headers.notes())))
        .withLine(record.mainLine());
  }

  /// The diagram as a position. It may have [Game#faults], since a lesson can show what is wrong.
  public Game start(Rulebook rulebook) throws Refusal {
    Game game = Game.lenient(problem, rulebook);
    return role instanceof Role.Reach(var square)
        ? turnedTo(game, game.diagram().pieces().get(square))
        : game;
  }

  /// The position after these acts.
  public Game after(List<Act> acts, Rulebook rulebook) throws Refusal {
    Game game = start(rulebook);
    for (Act act : acts) {
      game = after(game, act);
    }
    return game;
  }

  /// The position after one more act.
  public Game after(Game game, Act act) throws Illegal {
    return act.on(act instanceof Act.Play(Move move) ? readyFor(game, move) : game);
  }

  /// The position in which a move is played or tried. Except in a problem, the turn passes to the
  /// side that has the piece.
  public Game readyFor(Game game, Move move) {
    if (role instanceof Role.Solve) {
      return game;
    }
    Side other = game.turn().opponent();
    return switch (move) {
      case Move.Step step -> turnedTo(game, game.diagram().pieces().get(step.from()));
      case Move.Drop drop
          when game.diagram().hand(game.turn()).count(drop.piece()) == 0
              && game.diagram().hand(other).count(drop.piece()) > 0 ->
          game.withTurn(other);
      case Move.Drop _, Move.Secret _ -> game;
    };
  }

  private static Game turnedTo(Game game, @Nullable Piece piece) {
    boolean ready = piece == null || piece.owner().obeys(game.turn());
    return ready ? game : game.withTurn(game.turn().opponent());
  }

  /// Every step in the order of presentation: the diagram, the main line, then each variation.
  public List<Frame> frames() {
    return Frame.all(this);
  }

  /// The moves of the main line.
  public Solution mainLine() {
    return Act.solution(line.stream().map(Beat::act).toList());
  }

  /// This slide without the drawings that lie off its board.
  public Slide withinBoard() {
    Board board = problem.diagram().board();
    return with(remark.within(board)).withLine(within(line, board));
  }

  private static List<Beat> within(List<Beat> line, Board board) {
    return line.stream()
        .map(beat ->
            new Beat(
                beat.act(),
                beat.remark().within(board),
                beat.variations().stream().map(other -> within(other, board)).toList()))
        .toList();
  }

  public Slide withTitle(Words title) {
    return new Slide(title, role, credit, problem, remark, line);
  }

  public Slide with(Role role) {
    return new Slide(title, role, credit, problem, remark, line);
  }

  public Slide with(Credit credit) {
    return new Slide(title, role, credit, problem, remark, line);
  }

  public Slide with(Problem problem) {
    return new Slide(title, role, credit, problem, remark, line);
  }

  public Slide with(Remark remark) {
    return new Slide(title, role, credit, problem, remark, line);
  }

  public Slide withLine(List<Beat> line) {
    return new Slide(title, role, credit, problem, remark, line);
  }

  /// This slide with a solution as its only line.
  public Slide withLine(Solution solution) {
    return withLine(Act.of(solution).stream().map(Beat::new).toList());
  }
}
