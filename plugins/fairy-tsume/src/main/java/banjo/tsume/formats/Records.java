package banjo.tsume.formats;

import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import java.nio.file.Path;
import java.util.List;

/// Reads problems and games in any format. The content decides which it is.
public final class Records {
  private Records() {}

  /// The records of a file, of which there is at least one.
  public static List<Kifu> read(Path file, Rulebook rulebook) throws Refusal {
    return read(Encoding.text(file), rulebook);
  }

  /// The records that these bytes hold, of which there is at least one.
  public static List<Kifu> read(byte[] bytes, Rulebook rulebook) throws Refusal {
    return read(Encoding.text(bytes), rulebook);
  }

  /// The records of a text, of which there is at least one.
  public static List<Kifu> read(String text, Rulebook rulebook) throws Refusal {
    return List.of(ProblemFile.read(text, rulebook));
  }
}
