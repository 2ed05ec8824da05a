package banjo.tsume.classroom.edit;

import banjo.api.scene.Scene;
import banjo.api.variant.Input;
import banjo.tsume.game.Game;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Frame;
import banjo.tsume.lessons.Mark;
import banjo.tsume.lessons.Role;
import banjo.tsume.model.Move;
import banjo.tsume.view.board.Drawings;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.play.LiveGame;
import banjo.tsume.view.play.Mode;
import banjo.tsume.view.play.Wanted;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// The board on which a slide's moves are played in and its drawings made.
final class StepBoard {
  private final Desk desk;
  private final Workbench bench;
  private final Inspector inspector;
  private final Runnable changed;
  private @Nullable LiveGame live;
  private List<?> shown = List.of();
  private @Nullable Move refused;
  private Mark.Colour pen = Mark.Colour.GREEN;

  /// Starts with no position.
  ///
  /// @param changed hears that the selected piece or the refused move changed
  StepBoard(Desk desk, Workbench bench, Inspector inspector, Runnable changed) {
    this.desk = desk;
    this.bench = bench;
    this.inspector = inspector;
    this.changed = changed;
  }

  /// The live board, once the engine has reached the step in view.
  Optional<LiveGame> live() {
    return Optional.ofNullable(live).filter(_ -> shown.equals(place()));
  }

  /// The illegal move that the teacher has just tried.
  Optional<Move> refused() {
    return live().flatMap(LiveGame::refusal).map(_ -> refused);
  }

  void keepRefused() {
    refused().ifPresent(move -> bench.edit(draft -> draft.playing(new Act.Try(move))));
  }

  /// Drops the selected piece and the refused move.
  void reset() {
    shown = List.of();
    follow();
  }

  Mark.Colour pen() {
    return pen;
  }

  void setPen(Mark.Colour pen) {
    this.pen = pen;
  }

  private List<?> place() {
    Draft draft = bench.draft();
    return List.of(draft.problem(), draft.slide().role(), draft.frame().acts());
  }

  /// Shows the step in view.
  void follow() {
    Frame frame = bench.draft().frame();
    if (live != null && !shown.equals(place())) {
      live.stopThinking();
    }
    Script.Cue cue = inspector.script().flatMap(script -> script.cue(frame)).orElse(null);
    if (cue != null && !shown.equals(place())) {
      shown = place();
      refused = null;
      LiveGame board = live == null ? open(cue.game()) : live;
      live = board;
      boolean turns = bench.draft().slide().role() instanceof Role.Solve;
      board.setMode(cue.trouble().isPresent() ? Mode.PIECES_STAY : turns ? Mode.TURNS : Mode.FREE);
      board.show(cue.game());
      frame.remark().select().ifPresent(board::select);
      if (frame.act().orElse(Act.PAUSE) instanceof Act.Try(var move)) {
        cue.objection().ifPresent(reason -> board.mark(move, reason));
      }
    }
    live()
        .ifPresent(board -> board.aids().insistOn(Wanted.by(frame.remark(), board.game().turn())));
  }

  private LiveGame open(Game game) {
    LiveGame board = desk.board(game);
    board.onMove(played -> record(new Act.Play(played.move())));
    board.onTry(move -> {
      refused = move;
      changed.run();
    });
    board.onChange(changed);
    board.onDraw(
        (from, to) -> bench.edit(d -> d.remarking(r -> r.toggled(new Mark(from, to, pen)))));
    board.decorate(picture -> Drawings.draw(bench.draft().frame().remark().marks(), picture));
    return board;
  }

  /// Enters a move that is already on the board, whose animation goes on. If the lesson cannot
  /// replay it, the board goes back to what the lesson has.
  private void record(Act act) {
    shown = List.of();
    bench.edit(draft -> draft.playing(act));
    follow();
  }

  /// Lets go of all that came from the rulebook.
  void forget() {
    live().ifPresent(LiveGame::stopThinking);
    live = null;
    shown = List.of();
  }

  boolean input(Input input) {
    return live().map(board -> board.input(input)).orElse(false);
  }

  boolean tick(double now) {
    return live != null && live.tick(now);
  }

  /// The board, unless the engine cannot take the position.
  Optional<Scene> scene() {
    boolean current = inspector.script().isPresent();
    return Optional.ofNullable(live).filter(_ -> current).map(LiveGame::scene);
  }
}
