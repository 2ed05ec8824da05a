package banjo.tsume.formats;

import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/// Reads records for tests, and spells them out so that two can be compared.
public record Reading(Rulebook rulebook) {
  /// With no rule installed.
  static final Reading PLAIN = new Reading(Rulebook.of(List.of()));

  /// The only record of a text.
  public Kifu one(String text) throws Refusal {
    List<Kifu> records = all(text);
    if (records.size() != 1) {
      throw new AssertionError(records.size() + " records in:\n" + text);
    }
    return records.getFirst();
  }

  public List<Kifu> all(String text) throws Refusal {
    return Records.read(text, rulebook);
  }

  /// The message with which a text is refused.
  public String refusal(String text) {
    try {
      throw new AssertionError("Read as:\n" + ProblemFile.write(all(text).getFirst()));
    } catch (Refusal refusal) {
      return refusal.getMessage();
    }
  }

  /// A record after it has been saved in a format and opened again.
  public Kifu through(Format format, Kifu kifu) throws Refusal {
    byte[] bytes = format.bytes(List.of(kifu), rulebook);
    try {
      List<Kifu> records = Records.read(bytes, rulebook);
      if (records.size() == 1) {
        return records.getFirst();
      }
      throw new AssertionError(records.size() + " records in:\n" + format.text(kifu, rulebook));
    } catch (Refusal refusal) {
      throw new AssertionError(refusal.getMessage() + "\n" + format.text(kifu, rulebook), refusal);
    }
  }

  String finalSfen(Kifu kifu) throws Refusal {
    Game start = Game.lenient(kifu.problem(), rulebook);
    return Sfen.write(new Replay(kifu.root(), start).at(kifu.end()).diagram());
  }

  static String sfen(Kifu kifu) {
    return Sfen.write(kifu.problem().diagram());
  }

  /// Every line of play, with its comments and endings.
  public static String tree(Kifu kifu) {
    return SolutionField.write(kifu).replace('\n', ' ');
  }

  public static String faults(Kifu kifu) {
    return kifu.faults().stream().map(f -> f.in(Locale.ENGLISH)).collect(Collectors.joining("\n"));
  }
}
