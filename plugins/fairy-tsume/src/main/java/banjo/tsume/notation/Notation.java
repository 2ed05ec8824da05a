package banjo.tsume.notation;

import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.model.Move;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// The ways of writing moves for people.
public enum Notation {
  /// `23金`, `同玉`, `53銀成/79成銀`.
  JAPANESE,
  /// `G*23`, `Kx23`, `Sx53+/79`.
  WESTERN;

  /// The notation that readers of a language expect.
  public static Notation of(Locale locale) {
    return locale.getLanguage().equals("ja") ? JAPANESE : WESTERN;
  }

  /// A move that can be carried out in this position.
  ///
  /// @param previous the move before, if there was one; Japanese writes 同 for its square
  public String move(Game before, Move move, @Nullable Move previous) {
    var deed = new Deed(before, move);
    return this == JAPANESE
        ? deed.japanese(Names.destination(previous), false)
        : deed.western(false);
  }

  /// A move taken back from this position, with its origin and any piece that it had captured:
  /// `22銀(33)[と]`, `S(33)x22[+P]`.
  public String retraction(Game after, Retraction retraction) throws Illegal {
    var deed = new Deed(after.retract(retraction), retraction.move());
    String move = this == JAPANESE ? deed.japanese(null, true) : deed.western(true);
    Piece restored = retraction.restored();
    if (restored == null) {
      return move;
    }
    String name =
        this == JAPANESE
            ? Names.japanese(restored, after.rulebook())
            : Names.western(restored, after.rulebook());
    return move + "[" + name + "]";
  }

  /// Each ply of a solution from this position: the moves taken back, then the moves played.
  public List<String> plies(Game start, Solution solution) throws Illegal {
    var plies = new ArrayList<String>();
    Game game = start;
    for (Retraction retraction : solution.retracted()) {
      plies.add(retraction(game, retraction));
      game = game.retract(retraction);
    }
    Move previous = null;
    for (Move move : solution.moves()) {
      Game next = game.force(move);
      plies.add(move(game, move, previous));
      game = next;
      previous = move;
    }
    return plies;
  }

  /// Works out, for as long as a line is [costly][Game#isCostly()], all that is needed to show and
  /// to spell its moves. The positions keep the answers. It stops at a move that is not legal.
  public void ponder(Game start, List<Move> moves) {
    if (!start.isCostly()) {
      return;
    }
    start.ponder();
    Game game = start;
    for (Move move : moves) {
      Game next = game.isCostly() ? game.after(move).orElse(null) : null;
      if (next == null || Thread.currentThread().isInterrupted()) {
        return;
      }
      next.ponder();
      move(game, move, null);
      game = next;
    }
  }

  /// A line of play, with `|` after any moves taken back.
  public String line(Game start, Solution solution) throws Illegal {
    var plies = new ArrayList<>(plies(start, solution));
    if (!solution.retracted().isEmpty()) {
      plies.add(solution.retracted().size(), "|");
    }
    return String.join(" ", plies);
  }

  /// A whole solution, which Japanese closes with its length: `23金 同玉 24金 まで 3手`.
  public String solution(Game start, Solution solution) throws Illegal {
    String line = line(start, solution);
    int back = solution.retracted().size();
    String length = (back == 0 ? "" : "-" + back + "+") + solution.moves().size();
    return this == JAPANESE ? (line + " まで " + length + "手").strip() : line;
  }
}
