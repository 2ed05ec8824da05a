package banjo.tsume.game;

import static banjo.tsume.game.Wording.MESSAGES;

import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Inspector;
import banjo.tsume.engine.State;
import banjo.tsume.engine.Validity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/// Lists all that makes one world an invalid diagram.
final class Faults {
  private Faults() {}

  static List<Reason> of(State state, Rulebook rulebook) {
    var words = new Wording(state, rulebook);
    var faults = new ArrayList<Reason>();
    Map<Integer, List<Integer>> doubled = new TreeMap<>();
    for (int square : new Inspector(state).pieces()) {
      int cell = state.cell(square);
      if (Validity.isBarred(state, square)) {
        var text = MESSAGES.get("barred", words.kind(cell), words.square(square));
        faults.add(words.reason(text, square));
      }
      if (Validity.isDoubled(state, square)) {
        doubled.computeIfAbsent(words.named(square).file(), _ -> new ArrayList<>()).add(square);
      }
    }
    doubled.forEach((file, pawns) ->
        faults.add(
            words.reason(
                MESSAGES.get("doubled", file), pawns.stream().mapToInt(s -> s).toArray())));
    faults.addAll(new Checks(state, words).on(state.turn() ^ 1, "wrongCheck"));
    return faults;
  }

  /// The squares of the pawns that a pawn would be doubled with on a square's file.
  static int[] rivals(State state, int pawn, int square) {
    var grid = state.rules().grid();
    return Arrays.stream(new Inspector(state).pieces())
        .filter(other -> grid.file(other) == grid.file(square))
        .filter(other -> Cell.kind(state.cell(other)) == Cell.kind(pawn))
        .filter(other -> (state.cell(other) & pawn & Cell.NEUTRAL) != 0)
        .toArray();
  }
}
