package banjo.tsume.lessons;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.formats.Node;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Spelling;
import banjo.tsume.notation.Usi;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Turns the tree of a lesson file into a lesson. An instance reads the play on one board.
final class LessonReader {
  private static final Messages MESSAGES = new Messages(LessonReader.class);
  private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());
  private static final Pattern MARK =
      Pattern.compile("(?:([a-z]+):)?(\\d+[a-z])(?:-?>?(\\d+[a-z]))?");
  private static final List<String> LESSON =
      List.of("format", "title", "summary", "points", "names", "rules", "positions");
  private static final List<String> ACTS = List.of("move", "back", "try");
  private static final List<String> POSITION =
      withRemark("title", "role", "piece", "author", "source", "machine-made", "moves");
  private static final List<String> STEP = withRemark("move", "back", "try", "instead");

  private final Board board;

  private LessonReader(Board board) {
    this.board = board;
  }

  private static List<String> withRemark(String... fields) {
    return Stream.concat(Stream.of(fields), Stream.of("caption", "notes", "draw", "select", "show"))
        .toList();
  }

  static Lesson lesson(Node lesson, Rulebook rulebook) throws Refusal {
    lesson.checkFormat(LessonFile.FORMAT);
    lesson.only(LESSON);
    var points = new ArrayList<Lesson.FinePoint>();
    for (Node point : lesson.items("points")) {
      boolean convention = point.isMapping() && flag(point, "convention");
      points.add(new Lesson.FinePoint(words(point, Set.of("convention")), convention));
    }
    var names = new ArrayList<String>();
    for (Node name : lesson.items("names")) {
      names.add(name.text());
    }
    Node positions = lesson.require("positions");
    if (positions.items().isEmpty() || positions.items().size() > LessonFile.MAX_POSITIONS) {
      throw positions.error(MESSAGES.get("limit.positions", LessonFile.MAX_POSITIONS));
    }
    String rules = String.join(" ", ProblemFile.rules(lesson, rulebook));
    var slides = new ArrayList<Slide>();
    for (Node position : positions.items()) {
      slides.add(slide(position.withDefault("rules", rules), rulebook));
    }
    return new Lesson(words(lesson, "title"), words(lesson, "summary"), points, names, slides);
  }

  private static Slide slide(Node position, Rulebook rulebook) throws Refusal {
    Problem problem = ProblemFile.problem(position, POSITION, rulebook);
    var reader = new LessonReader(problem.diagram().board());
    Role role = reader.role(position);
    if (role instanceof Role.Reach(var square) && !problem.diagram().pieces().containsKey(square)) {
      throw position.require("piece").error(MESSAGES.get("piece.absent", square));
    }
    if (position.get("checks") == null) {
      problem = problem.with(problem.stipulation().withMustCheck(role instanceof Role.Solve));
    }
    if (role instanceof Role.IsMate
        && position.get("first") == null
        && position.get("sfen") == null) {
      problem = problem.with(problem.diagram().withTurn(Side.DEFENDER));
    }
    var credit =
        new Slide.Credit(
            position.text("author", ""),
            position.text("source", ""),
            flag(position, "machine-made"));
    List<Beat> line = reader.line(position.items("moves"), problem.diagram().turn(), 0);
    return new Slide(
        words(position, "title"), role, credit, problem, reader.remark(position), line);
  }

  private Role role(Node position) throws Refusal {
    Node given = position.get("role");
    Node piece = position.get("piece");
    List<Role> roles =
        List.of(Role.EXAMPLE, Role.SOLVE, new Role.Reach(new Square(1, 1)), Role.IS_MATE);
    Role role = given == null ? Role.EXAMPLE : given.oneOf(roles, Role::id);
    if (role instanceof Role.Reach) {
      return new Role.Reach(position.require("piece").read(this::square));
    }
    if (piece != null) {
      throw piece.error(MESSAGES.get("piece.role"));
    }
    return role;
  }

  /// Reads a line of play.
  ///
  /// @param turn the side to move before it, which decides whose piece a retraction restores
  private List<Beat> line(List<Node> items, Side turn, int depth) throws Refusal {
    var line = new ArrayList<Beat>();
    for (Node item : items) {
      if (depth > LessonFile.MAX_DEPTH) {
        throw item.error(MESSAGES.get("limit.depth", LessonFile.MAX_DEPTH));
      }
      Side side = turn;
      List<Beat> beats =
          item.isMapping()
              ? List.of(beat(item, side, depth))
              : Act.of(item.read(text -> Usi.solution(text, side))).stream()
                  .map(Beat::new)
                  .toList();
      for (Beat beat : beats) {
        turn = beat.act().changesPosition() ? turn.opponent() : turn;
      }
      line.addAll(beats);
    }
    return line;
  }

  private Beat beat(Node step, Side turn, int depth) throws Refusal {
    step.only(STEP);
    Act act = Act.PAUSE;
    for (String field : ACTS) {
      Node move = step.get(field);
      if (move != null && act.equals(Act.PAUSE)) {
        act =
            switch (field) {
              case "move" -> new Act.Play(move.read(Usi::move));
              case "try" -> new Act.Try(move.read(Usi::move));
              default -> new Act.TakeBack(move.read(text -> Usi.retraction(text, turn)));
            };
      } else if (move != null) {
        throw move.error(MESSAGES.get("step.oneMove"));
      }
    }
    var variations = new ArrayList<List<Beat>>();
    for (Node variation : step.items("instead")) {
      variations.add(line(variation.items(), turn, depth + 1));
    }
    return new Beat(act, remark(step), variations);
  }

  private Remark remark(Node mapping) throws Refusal {
    var marks = new ArrayList<Mark>();
    for (Node word : mapping.words("draw")) {
      marks.add(word.read(this::mark));
    }
    var show = EnumSet.noneOf(Remark.Overlay.class);
    for (Node word : mapping.words("show")) {
      show.add(word.oneOf(List.of(Remark.Overlay.values()), LessonWriter::id));
    }
    Node select = mapping.get("select");
    return new Remark(
        words(mapping, "caption"),
        words(mapping, "notes"),
        marks,
        select == null ? Optional.empty() : Optional.of(select.read(this::square)),
        show);
  }

  private Mark mark(String text) throws Refusal {
    Matcher match = MARK.matcher(text.toLowerCase(Locale.ROOT));
    if (match.matches()) {
      Square from = square(match.group(2));
      Square to = match.group(3) == null ? from : square(match.group(3));
      for (Mark.Colour colour : Mark.Colour.values()) {
        if (match.group(1) == null || match.group(1).equals(LessonWriter.id(colour))) {
          return new Mark(from, to, colour);
        }
      }
    }
    throw new Refusal(MESSAGES.get("mark.spelling", Spelling.excerpt(text)));
  }

  private Square square(String text) throws Refusal {
    return Square.parse(Spelling.fold(text))
        .filter(board::contains)
        .orElseThrow(
            () -> new Refusal(MESSAGES.get("square", Spelling.excerpt(text), board.size())));
  }

  private static boolean flag(Node mapping, String field) throws Refusal {
    Node value = mapping.get(field);
    return value != null && value.flag();
  }

  static Words words(Node mapping, String field) throws Refusal {
    return words(mapping.get(field), Set.of());
  }

  private static Words words(@Nullable Node text, Set<String> otherFields) throws Refusal {
    if (text == null || !text.isMapping()) {
      return text == null ? Words.NONE : Words.of(text.text());
    }
    var byLanguage = new HashMap<String, String>();
    for (Node.Field field : text.fields()) {
      if (otherFields.contains(field.id())) {
        continue;
      }
      // An unquoted comma or colon in a text makes a field of what follows or precedes it.
      if (!LANGUAGES.contains(field.id()) || field.value().isBlank()) {
        throw field.value().error(MESSAGES.get("language", Spelling.excerpt(field.name())));
      }
      byLanguage.put(field.id(), field.value().text());
    }
    return new Words(byLanguage);
  }
}
