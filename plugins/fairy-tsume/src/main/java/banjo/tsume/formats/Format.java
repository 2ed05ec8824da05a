package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.Collectors;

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

  private static final Messages MESSAGES = new Messages(Format.class);

  /// Its name on the command line.
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /// The extension of its files, without the dot.
  public String extension() {
    return switch (this) {
      case FM -> "fmi";
      case TEXT -> "txt";
      default -> id();
    };
  }

  /// The record in this format, unless that would lose a rule or a piece.
  public String text(Kifu kifu, Rulebook rulebook) throws Refusal {
    List<Text> lost = Losses.of(kifu.problem(), this, rulebook);
    if (!lost.isEmpty()) {
      Text list = locale -> lost.stream().map(t -> t.in(locale)).collect(Collectors.joining(", "));
      throw new Refusal(MESSAGES.get("lost", name(), list));
    }
    return switch (this) {
      case TSUME -> ProblemFile.write(kifu);
      case SFEN -> Sfen.write(kifu.problem().diagram());
      case USI -> usi(kifu);
      case KIF -> new KifWriter(kifu, rulebook).kif();
      case KIFU -> "#KIF version=2.0 encoding=UTF-8\n" + new KifWriter(kifu, rulebook).kif();
      case KI2 -> new KifWriter(kifu, rulebook).ki2();
      case BOD -> new KifWriter(kifu, rulebook).bod();
      case CSA -> CsaWriter.write(kifu, rulebook);
      case JKF -> JkfWriter.write(kifu, rulebook);
      case FM -> FmLine.write(kifu, rulebook);
      case TEXT -> ArticleWriter.write(kifu, rulebook);
    };
  }

  private static String usi(Kifu kifu) {
    Solution line = kifu.mainLine();
    String moves = line.moves().isEmpty() ? "" : " moves " + line;
    return "position sfen " + Sfen.write(kifu.problem().diagram()) + moves;
  }

  /// What stands between the lines of two records in one file.
  public String separator() {
    return switch (this) {
      case TSUME -> "---\n";
      case CSA -> "/\n";
      case SFEN, USI, JKF, FM -> "";
      case KIF, KIFU, KI2, BOD, TEXT -> "\n";
    };
  }

  /// The texts of several records as one file.
  public String join(List<String> texts) {
    var file = new StringJoiner(separator());
    texts.forEach(text -> file.add(text.endsWith("\n") ? text : text + "\n"));
    return file.toString();
  }

  /// The bytes of a text in this format's encoding, unless a character would be lost.
  public byte[] encode(String text) throws Refusal {
    boolean shiftJis = this == KIF || this == KI2 || this == BOD || this == FM;
    Charset charset = shiftJis ? Charset.forName(Encoding.SHIFT_JIS) : StandardCharsets.UTF_8;
    byte[] bytes = (shiftJis ? text.replace("\n", "\r\n") : text).getBytes(charset);
    if (!new String(bytes, charset).replace("\r\n", "\n").equals(text)) {
      String lost =
          text.codePoints()
              .mapToObj(Character::toString)
              .filter(one -> !new String(one.getBytes(charset), charset).equals(one))
              .distinct()
              .limit(5)
              .collect(Collectors.joining());
      throw new Refusal(MESSAGES.get("lost.characters", name(), lost));
    }
    return bytes;
  }

  /// The content of a file with these records, unless a rule, a piece or a character would be lost.
  public byte[] bytes(List<Kifu> records, Rulebook rulebook) throws Refusal {
    var texts = new ArrayList<String>();
    for (Kifu kifu : records) {
      texts.add(text(kifu, rulebook));
    }
    return encode(join(texts));
  }

  /// All that is wrong with a record, and what this format leaves out of it.
  public List<Text> warnings(Kifu kifu, Rulebook rulebook) {
    var warnings = new ArrayList<Text>();
    try {
      Game.lenient(kifu.problem(), rulebook)
          .faults()
          .forEach(fault -> warnings.add(MESSAGES.get("diagram.invalid", fault.text())));
    } catch (Refusal unplayable) {
      warnings.add(unplayable.text());
    }
    warnings.addAll(kifu.faults());
    omission(kifu).ifPresent(warnings::add);
    return warnings;
  }

  /// Says what this format by its nature leaves out of a record, if anything.
  public Optional<Text> omission(Kifu kifu) {
    Stipulation asked = kifu.problem().stipulation().withPlies(OptionalInt.empty());
    if ((this == SFEN || this == USI) && !asked.withMustCheck(true).equals(Stipulation.TSUME)) {
      return Optional.of(MESSAGES.get("omits.goal", name()));
    }
    if ((this == SFEN || this == BOD || this == FM) && !kifu.root().children().isEmpty()) {
      return Optional.of(MESSAGES.get("omits.moves", name()));
    }
    if ((this == USI || this == CSA) && Line.all(kifu.root()).size() > 1) {
      return Optional.of(MESSAGES.get("omits.variations", name()));
    }
    return Optional.empty();
  }
}
