package banjo.tsume.authoring;

import banjo.api.fairy.About;
import banjo.api.fairy.Combination;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Topic;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Numerals;
import banjo.tsume.notation.Scan;
import banjo.tsume.notation.Spelling;
import banjo.tsume.notation.StipulationReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Finds the names of an entry that would not be read back as that entry: from a problem file, a
/// Japanese stipulation, a diagram in text, or a move in either notation.
///
/// @param others the rulebook without the entry
record Naming(Rulebook others) {
  private static final Messages MESSAGES = new Messages(Naming.class);
  private static final Pattern ID = Pattern.compile("(?!none$|rest$)[a-z][a-z0-9-]{1,63}");
  private static final Pattern LETTERS = Pattern.compile("(?!X$)[A-Z][A-Za-wyz]?");

  /// Characters that diagrams, hands and moves use for something else.
  private static final String RESERVED = "NVXnvx石同仝成残無枚" + Numerals.KANJI;

  /// What is wrong with a name.
  ///
  /// @param field the field of a pack that holds the name
  record Clash(String field, Text text) {}

  static boolean isId(String id) {
    return ID.matcher(id).matches();
  }

  /// Every name by which a problem may ask for an entry, apart from its id.
  static List<String> all(Topic topic) {
    About about = topic.about();
    var names = new ArrayList<String>();
    Stream.of(Locale.ENGLISH, Locale.JAPANESE, Locale.KOREAN)
        .forEach(locale -> names.add(about.name().in(locale)));
    names.addAll(about.aliases());
    if (topic instanceof FairyPiece piece) {
      names.add(piece.kind().symbol());
    }
    return names.stream().distinct().toList();
  }

  /// The first fault in an entry's names.
  Optional<Clash> of(Topic topic) {
    Optional<Clash> clash = id(topic);
    if (topic instanceof FairyPiece piece) {
      clash = clash.or(() -> symbol(piece.kind())).or(() -> letter(piece.kind()));
    }
    return topic instanceof Rule ? clash.or(() -> unreadable(topic)) : clash;
  }

  /// The same, or a name that would change the meaning of stipulations that are read today.
  Optional<Clash> ofNewcomer(Topic topic) {
    if (!(topic instanceof Rule)) {
      return of(topic);
    }
    Set<String> meaning =
        topic instanceof Combination named && named.board().isEmpty()
            ? Set.copyOf(named.parts())
            : Set.of(topic.about().id());
    return of(topic)
        .or(() ->
            spoken(topic)
                .filter(name -> rules(name, others).filter(r -> !r.equals(meaning)).isPresent())
                .findFirst()
                .map(name -> misread(topic, name)));
  }

  private Optional<Clash> id(Topic topic) {
    String id = topic.about().id();
    if (!isId(id)) {
      return clash("id", "name.id", Spelling.excerpt(id));
    }
    // In a hand, "camel2" is two camels.
    if (topic instanceof FairyPiece && Character.isDigit(id.charAt(id.length() - 1))) {
      return clash("id", "name.digit", id);
    }
    return others.entry(id).flatMap(other -> clash("id", "name.idTaken", id, other.plugin()));
  }

  private Optional<Clash> symbol(Kind kind) {
    String symbol = Spelling.fold(kind.symbol());
    if (symbol.codePointCount(0, symbol.length()) != 1
        || !Character.isLetter(symbol.codePointAt(0))) {
      return clash("symbol", "name.symbol", Spelling.excerpt(symbol));
    }
    if (RESERVED.contains(symbol)) {
      return clash("symbol", "name.reserved", symbol);
    }
    return takenBy(symbol, "symbol")
        .or(() -> takenBy(Spelling.fold(kind.name().in(Locale.JAPANESE)), "name"));
  }

  /// The clash with a kind that a Japanese word already stands for.
  private Optional<Clash> takenBy(String word, String field) {
    var scan = new Scan(word, others);
    return Optional.ofNullable(scan.kind(false))
        .filter(_ -> scan.atEnd())
        .flatMap(others::kind)
        .flatMap(other -> clash(field, "name.taken", word, other.name(), other.id(), field));
  }

  private Optional<Clash> letter(Kind kind) {
    String letter = kind.letter();
    if (!LETTERS.matcher(letter).matches()) {
      return clash("letter", "name.letter", Spelling.excerpt(letter));
    }
    return others.kinds().stream()
        .filter(other -> other.letter().equals(letter))
        .findFirst()
        .flatMap(
            other -> clash("letter", "name.taken", letter, other.name(), other.id(), "letter"));
  }

  /// The names that a stipulation is read by.
  private static Stream<String> spoken(Topic topic) {
    About about = topic.about();
    return Stream.concat(
        Stream.of(about.name().in(Locale.JAPANESE), about.id()), about.aliases().stream());
  }

  private Optional<Clash> unreadable(Topic topic) {
    Rulebook book = others.with("", topic);
    var itself = Optional.of(Set.of(topic.about().id()));
    return spoken(topic)
        .filter(name -> !rules(name, book).equals(itself))
        .findFirst()
        .map(name -> misread(topic, name));
  }

  private static Clash misread(Topic topic, String name) {
    String field = topic.about().aliases().contains(name) ? "names" : "name";
    return new Clash(field, MESSAGES.get("name.misread", name));
  }

  /// The rules that a stipulation with this name has, if it can be read.
  private static Optional<Set<String>> rules(String name, Rulebook book) {
    try {
      Stipulation read = StipulationReader.read(name + "協力詰 3手", book).stipulation();
      return Optional.of(Set.copyOf(read.rules()));
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  private static Optional<Clash> clash(String field, String key, Object... arguments) {
    return Optional.of(new Clash(field, MESSAGES.get(key, arguments)));
  }
}
