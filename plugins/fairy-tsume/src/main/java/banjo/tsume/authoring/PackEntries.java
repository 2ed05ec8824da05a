package banjo.tsume.authoring;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Topic;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.formats.Node;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Words;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/// Reads the entries of one pack. Each may build on those above it, and a lesson on all of them.
final class PackEntries {
  static final int MAX_ENTRIES = 200;
  static final int MAX_NAMES = 20;
  static final int MAX_NAME_LENGTH = 80;

  private static final Messages MESSAGES = new Messages(PackEntries.class);
  private static final String COMMON = "id name names summary lesson ";
  private static final List<String> PIECE = Spelling.words(COMMON + "symbol letter moves");
  private static final List<String> COMBINATION = Spelling.words(COMMON + "rules board");
  private static final List<String> LESSON = Spelling.words(COMMON + "section");

  private final String pack;
  private final Text origin;
  private final Map<Node, PackTopic> topics = new LinkedHashMap<>();
  private Rulebook rulebook;

  PackEntries(String pack, Text packName, Rulebook rulebook) {
    this.pack = pack;
    this.rulebook = rulebook;
    origin = MESSAGES.get("pack.origin", packName);
  }

  List<Topic> read(Node file) throws Refusal {
    for (Node entry : file.items("pieces")) {
      add(entry, piece(entry.only(PIECE)));
    }
    for (Node entry : file.items("combinations")) {
      add(entry, combination(entry.only(COMBINATION)));
    }
    for (Node entry : file.items("lessons")) {
      add(entry, reading(entry.only(LESSON)));
    }
    if (topics.isEmpty()) {
      throw file.error(MESSAGES.get("pack.empty"));
    }
    var taught = new ArrayList<Topic>();
    for (var entry : topics.entrySet()) {
      taught.add(withLesson(entry.getValue(), entry.getKey()));
    }
    return List.copyOf(taught);
  }

  private void add(Node entry, PackTopic topic) throws Refusal {
    if (topics.size() == MAX_ENTRIES) {
      throw entry.error(MESSAGES.get("limit.entries", MAX_ENTRIES));
    }
    Naming.Clash clash = new Naming(rulebook).ofNewcomer(topic).orElse(null);
    if (clash != null) {
      Node field = entry.get(clash.field());
      throw (field == null ? entry : field).error(clash.text());
    }
    rulebook = rulebook.with(pack, topic);
    topics.put(entry, topic);
    if (topic instanceof PackTopic.Combined) {
      Stipulation asked = Stipulation.GAME.withRules(List.of(topic.about().id()));
      try {
        Board board = ProblemFile.boardUnder(asked.rules(), Board.STANDARD, rulebook);
        Game.lenient(new Problem(Diagram.empty(board), asked), rulebook);
      } catch (Refusal contradiction) {
        throw entry.require("rules").error(contradiction.text());
      }
    }
  }

  private PackTopic piece(Node entry) throws Refusal {
    About about = about(entry, Group.PIECES, origin);
    String letter = entry.text("letter", about.id().replace("-", "").replaceFirst("(..).*", "$1"));
    var kind =
        new Kind(
            about.id(),
            symbol(entry.require("symbol").text()),
            capitalised(Spelling.fold(letter)),
            locale -> withinSentence(about.name().in(locale)),
            new PackMoves(rulebook).read(entry.require("moves")));
    return new PackTopic.Piece(about, kind, Optional.empty());
  }

  /// A Latin letter is made full-width, so that it fills its square in a diagram of text.
  private static String symbol(String typed) {
    String symbol = Spelling.fold(typed).toUpperCase(Locale.ROOT);
    return symbol.matches("[A-Z]") ? Character.toString(symbol.charAt(0) - 'A' + 'Ａ') : symbol;
  }

  private static String capitalised(String word) {
    int split = Math.min(1, word.length());
    return word.substring(0, split).toUpperCase(Locale.ROOT)
        + word.substring(split).toLowerCase(Locale.ROOT);
  }

  private static String withinSentence(String name) {
    return name.equals(capitalised(name)) ? name.toLowerCase(Locale.ROOT) : name;
  }

  private PackTopic combination(Node entry) throws Refusal {
    List<String> parts = ProblemFile.rules(entry, rulebook);
    Node size = entry.get("board");
    if (parts.isEmpty() && size == null) {
      throw entry.error(MESSAGES.get("combination.empty"));
    }
    Board board =
        size == null
            ? ProblemFile.boardUnder(parts, Board.STANDARD, rulebook)
            : size.read(ProblemFile::board);
    Optional<String> own =
        Optional.of(board.size()).filter(_ -> size != null || !board.equals(Board.STANDARD));
    var contents = new ArrayList<Text>();
    parts.forEach(part -> contents.add(rulebook.entry(part).orElseThrow().about().name()));
    own.ifPresent(named -> contents.add(MESSAGES.get("combination.board", named)));
    Text gist = MESSAGES.get("combination.gist", new Listed(contents));
    About about = about(entry, own.isPresent() ? Group.BOARDS : Group.MOVES, gist);
    return new PackTopic.Combined(about, parts, own, Optional.empty());
  }

  private PackTopic reading(Node entry) throws Refusal {
    entry.require("lesson");
    Group group =
        entry
            .withDefault("section", "moves")
            .require("section")
            .oneOf(List.of(Group.values()), section -> Spelling.id(section.name()));
    return new PackTopic.Reading(about(entry, group, origin), Optional.empty());
  }

  private static About about(Node entry, Group group, Text usualGist) throws Refusal {
    String id = entry.require("id").id();
    Words name = LessonFile.words(entry.withDefault("name", capitalised(id)), "name");
    Words summary = LessonFile.words(entry, "summary");
    var aliases = new ArrayList<String>();
    for (Node alias : entry.items("names")) {
      aliases.add(alias.text());
    }
    var all = new ArrayList<>(aliases);
    all.addAll(name.byLanguage().values());
    if (name.isEmpty()
        || aliases.size() > MAX_NAMES
        || all.stream().anyMatch(one -> one.isEmpty() || one.length() > MAX_NAME_LENGTH)) {
      throw entry.error(MESSAGES.get("limit.names", MAX_NAMES, MAX_NAME_LENGTH));
    }
    return new About(id, group, name, summary.isEmpty() ? usualGist : summary, aliases);
  }

  /// The positions of a combination's lesson are played under it, unless they say otherwise.
  private Topic withLesson(PackTopic topic, Node entry) throws Refusal {
    Node lesson = entry.get("lesson");
    if (lesson == null) {
      return topic;
    }
    String rules = topic instanceof PackTopic.Combined ? topic.about().id() : "";
    return topic.with(LessonFile.read(lesson.withDefault("rules", rules), rulebook));
  }
}
