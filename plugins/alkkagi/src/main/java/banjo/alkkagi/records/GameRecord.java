package banjo.alkkagi.records;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Rulebook;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import java.nio.file.Path;

/// All that an `.alkkagi` file holds.
public record GameRecord(Match match, Game game) {
  static final int FORMAT = 1;
  private static final int MOST_MEGABYTES = 3;

  /// Reads a file and plays its flicks.
  public static GameRecord read(Path file, Rulebook rulebook) throws Refusal {
    return parse(SafeFile.read(file, MOST_MEGABYTES), rulebook);
  }

  /// Reads JSON or YAML and plays its flicks.
  public static GameRecord parse(byte[] bytes, Rulebook rulebook) throws Refusal {
    return new RecordReader(Field.parse(bytes), rulebook).read();
  }

  /// The file's content: JSON in UTF-8.
  public byte[] bytes() {
    return RecordWriter.write(this);
  }
}
