package banjo.api.fairy;

import banjo.api.text.Text;
import java.util.List;

/// How an entry of the catalogue is named.
///
/// @param id its name in problem files, in lower case with hyphens
/// @param name its name for people. The Japanese one is also written and read in stipulations.
/// @param gist one sentence that states it, shown with a move that it forbids
/// @param aliases other names by which it is searched for and read
public record About(String id, Group group, Text name, Text gist, List<String> aliases) {
  /// Copies the list.
  public About {
    aliases = List.copyOf(aliases);
  }

  /// An entry with no other names.
  public About(String id, Group group, Text name, Text gist) {
    this(id, group, name, gist, List.of());
  }

  /// The sections of the catalogue.
  public enum Group {
    /// Goals and turn order.
    GOALS,
    /// Changed moves.
    MOVES,
    /// Special pieces.
    PIECES,
    /// Special boards.
    BOARDS
  }
}
