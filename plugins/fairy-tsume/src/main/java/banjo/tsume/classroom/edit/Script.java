package banjo.tsume.classroom.edit;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Reason;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Frame;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Move;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.RuleMarks;
import banjo.tsume.view.tour.Findings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// What the engine says of a slide: its diagram's faults, and each of its steps played out.
///
/// @param cues by their addresses
/// @param ways the acts that led to each
record Script(
    Game start,
    List<Reason> faults,
    RuleMarks marks,
    Map<List<Integer>, Cue> cues,
    Map<List<Integer>, List<Act>> ways) {
  private static final Messages MESSAGES = new Messages(Script.class);

  /// One step, played out.
  ///
  /// @param label the move in notation
  /// @param game the position after it, or the last one that could be reached
  /// @param objection why a move that is tried is illegal
  /// @param trouble what is wrong with the step, or with one before it
  record Cue(String label, Game game, Optional<Reason> objection, Optional<Text> trouble) {
    Cue(String label, Game game) {
      this(label, game, Optional.empty(), Optional.empty());
    }
  }

  static Script of(Slide slide, Rulebook rulebook, Notation notation) throws Refusal {
    Game start = slide.start(rulebook);
    var cues = new LinkedHashMap<List<Integer>, Cue>();
    var ways = new HashMap<List<Integer>, List<Act>>();
    for (Frame frame : slide.frames()) {
      List<Integer> address = frame.address();
      Cue before = address.isEmpty() ? null : cues.get(Frame.before(address));
      cues.put(
          address,
          before == null ? new Cue("", start) : cue(slide, before, frame.acts(), notation));
      ways.put(address, frame.acts());
    }
    cues.values().stream().map(Cue::game).filter(Game::isCostly).forEach(Game::ponder);
    return new Script(start, start.faults(), RuleMarks.of(start), cues, ways);
  }

  /// A step's cue, unless the slide has changed on the way to it.
  Optional<Cue> cue(Frame frame) {
    return Optional.ofNullable(cues.get(frame.address()))
        .filter(_ -> frame.acts().equals(ways.get(frame.address())));
  }

  private static Cue cue(Slide slide, Cue before, List<Act> acts, Notation notation) {
    Game game = before.game();
    Act act = acts.getLast();
    if (before.trouble().isPresent()) {
      return new Cue(spelled(act), game, Optional.empty(), before.trouble());
    }
    try {
      return switch (act) {
        case Act.Pause _ -> new Cue("", game);
        case Act.TakeBack(var back) -> new Cue(notation.retraction(game, back), act.on(game));
        case Act.Play(var move) -> {
          Game after = slide.after(game, act);
          yield new Cue(notation.move(slide.readyFor(game, move), move, previous(acts)), after);
        }
        case Act.Try(var move) -> {
          Optional<Reason> objection = slide.readyFor(game, move).objection(move);
          Text legal = MESSAGES.get("step.legal", move);
          yield new Cue(
              Findings.spelled(game, move, notation),
              game,
              objection,
              objection.isEmpty() ? Optional.of(legal) : Optional.empty());
        }
      };
    } catch (Illegal illegal) {
      Text trouble = MESSAGES.get("step.illegal", spelled(act), illegal.text());
      return new Cue(spelled(act), game, Optional.empty(), Optional.of(trouble));
    }
  }

  private static @Nullable Move previous(List<Act> acts) {
    for (Act act : acts.subList(0, acts.size() - 1).reversed()) {
      if (act instanceof Act.Play(var move)) {
        return move;
      }
    }
    return null;
  }

  /// An act in the spelling for machines, which needs no position.
  static String spelled(Act act) {
    return switch (act) {
      case Act.Play(var move) -> move.toString();
      case Act.Try(var move) -> move.toString();
      case Act.TakeBack(var retraction) -> retraction.toString();
      case Act.Pause _ -> "";
    };
  }

  /// All that is wrong with the diagram and its steps.
  List<Text> troubles() {
    var all = new ArrayList<>(faults.stream().map(Reason::text).toList());
    cues.values().stream().flatMap(cue -> cue.trouble().stream()).distinct().forEach(all::add);
    return all;
  }
}
