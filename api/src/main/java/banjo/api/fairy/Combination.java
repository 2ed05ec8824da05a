package banjo.api.fairy;

import java.util.List;
import java.util.Optional;

/// A name for several rules together, perhaps on a board of their own.
public interface Combination extends Rule {
  /// The ids of the rules.
  List<String> parts();

  /// The board, as a problem file gives it (`5x5`, `infx9`). A problem need not name it, and is
  /// refused if it names another.
  default Optional<String> board() {
    return Optional.empty();
  }
}
