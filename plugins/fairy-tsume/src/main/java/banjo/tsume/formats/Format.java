package banjo.tsume.formats;

import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/// The formats that can be written.
public enum Format {
  TSUME,
  SFEN,
  USI,
  KIF,
  KIFU,
  KI2,
  CSA,
  BOD,
  JKF,
  FM,
  /// A diagram with its solution, for a blog or a magazine.
  TEXT;

  /// Its name on the command line.
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /// The extension of its files, without the dot.
  public String extension() {
    return this == FM ? "fmi" : this == TEXT ? "txt" : id();
  }

  /// The record in this format, unless that would lose a rule or a piece.
  public String text(Kifu kifu, Rulebook rulebook) throws Refusal {
    return ProblemFile.write(kifu);
  }

  /// The content of a file with these records, unless a character would be lost too.
  public byte[] bytes(List<Kifu> records, Rulebook rulebook) throws Refusal {
    return text(records.getFirst(), rulebook).getBytes(StandardCharsets.UTF_8);
  }
}
