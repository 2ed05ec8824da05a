package banjo.tsume.classroom.quiz;

import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import banjo.tsume.classroom.pose.Answers;
import banjo.tsume.classroom.pose.Exhibit;
import banjo.tsume.classroom.pose.Prompts;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.play.LiveGame;
import banjo.tsume.view.play.Mode;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.Action;

/// One question on the board: what the pupil may do, what was last said, and how it went.
abstract sealed class Question permits MateQuestion, ReachQuestion, SolveQuestion {
  static final Messages MESSAGES = new Messages(Question.class);

  final Desk desk;
  final Slide slide;
  final LiveGame board;
  private final Runnable changed;
  private Tone tone = Tone.NEUTRAL;
  private Text comment = Text.of("");
  private Outcome outcome = Outcome.SKIPPED;
  private boolean helped;

  /// The kind of thing that was last said.
  enum Tone {
    NEUTRAL,
    THINKING,
    HINT,
    RIGHT,
    WRONG,
    SOLVED,
    ANSWER
  }

  /// How a question went, the best first.
  enum Outcome {
    FIRST_TRY,
    HELPED,
    SHOWN,
    SKIPPED
  }

  /// A button below the board, in view while its condition holds.
  sealed interface Offer {
    String key();

    BooleanSupplier when();

    record Button(String key, BooleanSupplier when, Runnable task) implements Offer {}

    record Choice(String key, BooleanSupplier when, Supplier<List<Action>> choices)
        implements Offer {}
  }

  Question(Desk desk, Slide slide, Game start, Runnable changed) {
    this.desk = desk;
    this.slide = slide;
    this.changed = changed;
    board = desk.board(start);
    board.setMode(Mode.PIECES_STAY);
    board.aids().setSwitchable(false);
  }

  /// A question's position, with the answers that are slow among many hidden worlds worked out.
  static Game prepare(Slide slide, Rulebook rulebook, Notation notation) throws Refusal {
    Game start = slide.start(rulebook);
    if (start.isCostly()) {
      start.ponder();
      switch (slide.role()) {
        case Role.Reach(var piece) -> start.reach(piece);
        case Role.IsMate _ -> Answers.mate(start, notation);
        case Role.Solve _, Role.Example _ -> {}
      }
    }
    return start;
  }

  /// The question of a position that is no example. [#begin] starts it.
  ///
  /// @param changed hears of every change of what is said or offered
  static Question of(Desk desk, Slide slide, Game start, Runnable changed) {
    return switch (slide.role()) {
      case Role.Reach(var piece) -> new ReachQuestion(desk, slide, start, piece, changed);
      case Role.IsMate _ -> new MateQuestion(desk, slide, start, changed);
      case Role.Solve _, Role.Example _ -> new SolveQuestion(desk, slide, start, changed);
    };
  }

  abstract void begin();

  abstract List<Offer> offers();

  boolean input(Input input) {
    return board.input(input);
  }

  Scene printed() {
    return new Exhibit(slide, desk.rulebook(), desk.look()).captioned();
  }

  /// Stops all work in the background.
  void close() {}

  final Tone tone() {
    return tone;
  }

  final Text comment() {
    return comment;
  }

  final Outcome outcome() {
    return outcome;
  }

  final boolean isOpen() {
    return outcome == Outcome.SKIPPED;
  }

  /// Says something. A hint or a mistake means that the pupil had help.
  final void say(Tone tone, Text comment) {
    this.tone = tone;
    this.comment = comment;
    helped |= tone == Tone.HINT || tone == Tone.WRONG;
    changed.run();
    desk.stage().redraw();
  }

  /// Ends the question, which the pupil has answered or given up.
  final void finish(boolean answered, Text comment) {
    outcome = !answered ? Outcome.SHOWN : helped ? Outcome.HELPED : Outcome.FIRST_TRY;
    board.aids().setSwitchable(true);
    board.setMarked(true);
    say(answered ? Tone.SOLVED : Tone.ANSWER, comment);
  }

  /// The rules in a sentence each, or these words where there is no rule.
  final Text reminder(Text otherwise) {
    Text rules = Prompts.rules(List.of(slide), desk.rulebook());
    return locale -> rules.in(locale).isEmpty() ? otherwise.in(locale) : rules.in(locale);
  }

  /// What is said at the start: the lesson's caption, or else these words, and then what to do.
  final Text opening(Text otherwise, Text task) {
    Text caption = slide.remark().caption().isEmpty() ? otherwise : slide.remark().caption();
    return locale -> (caption.in(locale) + "\n" + task.in(locale)).strip();
  }

  final Notation notation() {
    return desk.switches().notation();
  }
}
