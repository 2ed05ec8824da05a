package banjo.tsume.view.tour;

import banjo.api.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/// Play that is not in the script: the user's own, or a line of the solver's.
///
/// @param line may work its stops out when asked, so it is not copied
/// @param shown how many of them have been played; the others lie ahead
record Detour(List<Stop> line, int shown) {
  static final Detour NONE = new Detour(List.of(), 0);

  List<Stop> played() {
    return line.subList(0, shown);
  }

  boolean isEmpty() {
    return shown == 0;
  }

  boolean goesOn() {
    return shown < line.size();
  }

  Detour moved(int steps) {
    return new Detour(line, shown + steps);
  }

  /// The detour after one more stop. What lay ahead is kept if the stop is the next of it.
  Detour plus(Stop stop) {
    return goesOn() && line.get(shown).deed().equals(stop.deed())
        ? moved(1)
        : new Detour(Stream.concat(played().stream(), Stream.of(stop)).toList(), shown + 1);
  }

  /// The steps made again from a stop, as far as its rules allow.
  static Detour repeating(List<Stop.Deed> deeds, Stop from) {
    var line = new ArrayList<Stop>();
    try {
      for (Stop.Deed deed : deeds) {
        line.add((line.isEmpty() ? from : line.getLast()).then(deed));
      }
    } catch (Refusal _) {
      // The line ends before the move that is now forbidden.
    }
    return new Detour(line, line.size());
  }
}
