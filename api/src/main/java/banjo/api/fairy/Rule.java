package banjo.api.fairy;

import java.util.Set;
import org.pf4j.ExtensionPoint;

/// Something that a problem can name. Implement the hooks that extend this interface.
public interface Rule extends Topic, ExtensionPoint {
  /// Where a piece may stand: on how many of the furthest ranks a kind is illegal. Of several
  /// rules, the one that bars fewest decides.
  ///
  /// @param usual 1 for pawn and lance, 2 for the knight, and 0 for the rest
  default int barredRanks(Kind kind, int usual) {
    return usual;
  }

  /// Whether the rule has a meaning on a board with no left edge, and so with no centre.
  default boolean allowsEndlessBoard() {
    return true;
  }

  /// The ids of rules that contradict this one. A problem that names both is refused. Two rules
  /// that lend, or two that rebirth, are refused without being listed here.
  default Set<String> conflicts() {
    return Set.of();
  }
}
