package banjo.tsume.game;

import static banjo.tsume.game.Wording.MESSAGES;

import banjo.api.fairy.Preference;
import banjo.api.fairy.Rebirth;
import banjo.api.text.Text;
import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Inspector;
import banjo.tsume.engine.MoveList;
import banjo.tsume.engine.Ply;
import banjo.tsume.engine.Referee;
import banjo.tsume.engine.Rules;
import banjo.tsume.engine.State;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Explains why the referee does not allow a move in one world. It goes through the rules in their
/// order, and gives the first that the move breaks.
final class Objections {
  private final State state;
  private final Rules rules;
  private final Referee referee;
  private final Wording words;
  private final boolean mustCheck;
  private final int side;

  /// @param state is changed meanwhile, and restored
  Objections(State state, boolean mustCheck, Rulebook rulebook) {
    this.state = state;
    this.mustCheck = mustCheck;
    rules = state.rules();
    referee = new Referee(state, mustCheck);
    words = new Wording(state, rulebook);
    side = state.turn();
  }

  /// Why a move cannot even be carried out, if it cannot.
  @Nullable Reason impossibility(long move) {
    int from = Ply.from(move);
    int to = Ply.to(move);
    int reborn = Ply.reborn(move);
    IntStream.of(from, to, reborn).forEach(square -> state.open(rules.grid().file(square)));
    if (state.cell(to) == Cell.STONE) {
      return say("stone", to, words.square(to));
    }
    if (Ply.isDrop(move)) {
      if (state.count(side, Ply.slot(move)) <= 0) {
        return say("notHeld", to, words.side(side), words.kind(dropped(move)));
      }
      return state.cell(to) == 0 ? null : say("occupied", to, words.square(to));
    }
    int cell = state.cell(from);
    if (!Cell.isPiece(cell)) {
      return say("noPiece", from, words.square(from));
    }
    if (!Cell.obeys(cell, side)) {
      return say("notYours", from, words.side(side));
    }
    int victim = to == from ? 0 : state.cell(to);
    if (victim != 0 && !Cell.obeys(victim, side ^ 1)) {
      return say("friend", to, words.piece(to));
    }
    if (Ply.promotes(move) && !rules.kinds().promotes(cell)) {
      return say("neverPromotes", from, words.piece(from));
    }
    boolean free = reborn == from || state.cell(reborn) == 0;
    return reborn == 0 || (victim != 0 && free && !rules.all(Rebirth.class).isEmpty())
        ? null
        : say("notReborn", reborn, words.square(reborn));
  }

  /// Why a move that the referee does not list may not be played.
  Reason to(long move) {
    Reason reason = impossibility(move);
    if (reason == null && Ply.to(move) > state.lastLanding()) {
      reason = say("margin", Ply.to(move), rules.grid().board().margin());
    }
    if (reason == null) {
      reason = Ply.isDrop(move) ? drop(move) : step(move);
    }
    return reason == null ? outcome(move) : reason;
  }

  private int dropped(long move) {
    return rules.slots().cell(Ply.slot(move), side);
  }

  private @Nullable Reason drop(long move) {
    int to = Ply.to(move);
    return rules.forbidsDrop(to)
        ? say("noDrop", to, words.square(to))
        : standing(dropped(move), 0, to);
  }

  private @Nullable Reason step(long move) {
    int from = Ply.from(move);
    int to = Ply.to(move);
    int cell = state.cell(from);
    boolean captures = to != from && state.cell(to) != 0;
    Reason reason =
        new Checks(state, words).paralysis(from, side).orElse(reach(from, to, captures));
    if (reason != null) {
      return reason;
    }
    if (captures && Cell.isRoyal(state.cell(to))) {
      return say("royal", to, words.piece(to));
    }
    boolean mayPromote = rules.mayPromote(cell, side, from, to);
    if (Ply.promotes(move) && !mayPromote) {
      return words.reason(MESSAGES.get("outsideZone", words.piece(from)), to, from);
    }
    long[] rebirths =
        captures ? new Inspector(state).rebirths(Ply.withRebirth(move, 0)) : new long[0];
    if (rebirths.length > 0
        ? Arrays.stream(rebirths).noneMatch(m -> m == move)
        : Ply.reborn(move) != 0) {
      return rebirth(move, rebirths);
    }
    if (Ply.reborn(move) != 0 && rules.rebearsCaptor()) {
      return null;
    }
    reason = standing(Ply.promotes(move) ? rules.kinds().promoted(cell) : cell, from, to);
    long promoting = move | Ply.PROMOTES;
    boolean promotionFailsToo = mayPromote && move != promoting && !allowed().contains(promoting);
    return reason != null && promotionFailsToo ? to(promoting) : reason;
  }

  private @Nullable Reason reach(int from, int to, boolean captures) {
    String key = "outOfReach";
    for (var target : new Inspector(state).targets(from, side)) {
      if (target.square() == to) {
        if (captures ? target.captures() : target.moves()) {
          return null;
        }
        key = captures ? "movesOnly" : "capturesOnly";
      }
    }
    Text text = MESSAGES.get(key, words.piece(from), words.square(to));
    if (words.loans(from, side) != null) {
      return words.withLoans(words.reason(text, to, from), from, side);
    }
    return words
        .rulebook()
        .rule(rules.kinds().get(state.cell(from)).id())
        .map(fairyPiece -> words.citing(fairyPiece, text, to, from))
        .orElseGet(() -> words.reason(text, to, from));
  }

  private Reason rebirth(long move, long[] rebirths) {
    Rebirth rule = rules.all(Rebirth.class).getFirst();
    int asked = Ply.reborn(move);
    if (asked != 0) {
      return words.citing(rule, MESSAGES.get("notReborn", words.square(asked)), asked);
    }
    MoveList allowed = allowed();
    long reborn = Arrays.stream(rebirths).filter(allowed::contains).findFirst().orElse(rebirths[0]);
    int square = Ply.reborn(reborn);
    return allowed.contains(reborn)
        ? words.citing(rule, MESSAGES.get("mustBeReborn", words.square(square)), square)
        : to(reborn);
  }

  private @Nullable Reason standing(int cell, int from, int to) {
    if (rules.bars(cell, to)) {
      return say("barred", to, words.kind(cell), words.square(to));
    }
    boolean sameFile = rules.grid().file(from) == rules.grid().file(to);
    if (!state.doublesPawns(cell, to, from == to ? 0 : state.cell(to), sameFile ? cell : 0)) {
      return null;
    }
    var rivals = Arrays.stream(Faults.rivals(state, cell, to)).filter(s -> s != from && s != to);
    return words.reason(
        MESSAGES.get("doubled", rules.grid().file(to)),
        IntStream.concat(IntStream.of(to), rivals).toArray());
  }

  /// Judges the position that the move leads to.
  private Reason outcome(long move) {
    Reason reborn = null;
    if (Ply.reborn(move) != 0) {
      var about = rules.all(Rebirth.class).getFirst().about();
      int piece = rules.rebearsCaptor() ? Ply.from(move) : Ply.to(move);
      int square = Ply.reborn(move);
      Text text = MESSAGES.get("reborn", about.name(), words.piece(piece), words.square(square));
      reborn = words.because(about.id(), text, square);
    }
    int victim = state.make(move);
    Reason reason = afterwards(move);
    state.unmake(move, victim);
    if (reason == null) {
      return preference(move);
    }
    return reborn == null ? reason : Wording.then(reborn, reason);
  }

  private @Nullable Reason afterwards(long move) {
    var checks = new Checks(state, words);
    List<Reason> exposed = checks.on(side, "leavesCheck");
    if (!exposed.isEmpty()) {
      return exposed.getFirst();
    }
    if (referee.isPawnDrop(move) && referee.isMated()) {
      return say("pawnDropMate", Ply.to(move));
    }
    if (mustCheck && side == 0 && !referee.inCheck(1)) {
      return checks.seeming(1).stream().reduce(say("mustCheck", Ply.to(move)), Wording::then);
    }
    return null;
  }

  private Reason preference(long move) {
    MoveList allowed = allowed();
    for (Preference rule : rules.all(Preference.class)) {
      int liking = referee.liking(rule, move);
      if (liking == Preference.FORBIDDEN) {
        return words.citing(rule, MESSAGES.get("forbidden"), Ply.to(move));
      }
      if (allowed.size() > 0 && referee.liking(rule, allowed.get(0)) > liking) {
        long other = allowed.get(0);
        Text mover = Ply.isDrop(other) ? words.kind(dropped(other)) : words.piece(Ply.from(other));
        String key = Ply.isDrop(other) ? "prefersDrop" : "prefersStep";
        Text text = MESSAGES.get(key, mover, words.square(Ply.to(other)));
        return words.citing(rule, text, Ply.to(move), Ply.to(other));
      }
    }
    return say("forbidden", Ply.to(move));
  }

  private MoveList allowed() {
    var moves = new MoveList();
    referee.moves(moves);
    return moves;
  }

  private Reason say(String key, int square, Object... arguments) {
    return words.reason(MESSAGES.get(key, arguments), square);
  }
}
