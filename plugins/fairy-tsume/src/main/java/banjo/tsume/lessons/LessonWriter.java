package banjo.tsume.lessons;

import banjo.api.fairy.Side;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Problem;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Turns a lesson into the fields of its file. Whatever is empty or at its default is left out.
final class LessonWriter {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  private LessonWriter() {}

  static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static Map<String, Object> fields(Lesson lesson) {
    List<List<String>> rules =
        lesson.slides().stream().map(s -> s.problem().stipulation().rules()).distinct().toList();
    boolean shared = rules.size() == 1;
    return new LessonWriter()
        .put("format", LessonFile.FORMAT)
        .put("title", text(lesson.title()))
        .put("summary", text(lesson.summary()))
        .put("points", lesson.points().stream().map(LessonWriter::point).toList())
        .put("names", lesson.names())
        .put("rules", shared ? rules.getFirst() : List.of())
        .put("positions", lesson.slides().stream().map(slide -> position(slide, shared)).toList())
        .fields;
  }

  private static Object point(Lesson.FinePoint point) {
    if (!point.convention()) {
      return text(point.text());
    }
    var fields = new LinkedHashMap<String, Object>(point.text().byLanguage());
    fields.put("convention", true);
    return fields;
  }

  private static Map<String, Object> position(Slide slide, boolean sharesRules) {
    Role role = slide.role();
    var out =
        new LessonWriter()
            .put("title", text(slide.title()))
            .put("role", role.id())
            .put("piece", role instanceof Role.Reach(var square) ? square.toString() : "")
            .put("author", slide.credit().author())
            .put("source", slide.credit().source())
            .put("machine-made", slide.credit().machineMade());
    Problem problem = slide.problem();
    out.fields.putAll(ProblemFile.fields(problem));
    if (sharesRules) {
      out.fields.remove("rules");
    }
    if (!(role instanceof Role.Solve)) {
      out.fields.remove("goal", Goal.MATE.id());
    }
    if (problem.stipulation().mustCheck() == (role instanceof Role.Solve)) {
      out.fields.remove("checks");
    } else {
      out.fields.putIfAbsent("checks", "required");
    }
    if (role instanceof Role.IsMate && problem.diagram().turn() == Side.ATTACKER) {
      out.fields.put("first", id(Side.ATTACKER));
    }
    return out.remark(slide.remark()).put("moves", line(slide.line())).fields;
  }

  /// A string if the line is nothing but moves, or else a list.
  private static Object line(List<Beat> line) {
    List<Object> steps = line.stream().map(LessonWriter::step).toList();
    return steps.stream().allMatch(String.class::isInstance) ? spaced(steps.stream()) : steps;
  }

  private static Object step(Beat beat) {
    var out = new LessonWriter();
    switch (beat.act()) {
      case Act.Play(var move) when beat.equals(new Beat(beat.act())) -> {
        return move.toString();
      }
      case Act.Play(var move) -> out.put("move", move.toString());
      case Act.TakeBack(var retraction) -> out.put("back", retraction.toString());
      case Act.Try(var move) -> out.put("try", move.toString());
      case Act.Pause _ -> {}
    }
    return out.remark(beat.remark())
        .put("instead", beat.variations().stream().map(LessonWriter::line).toList())
        .fields;
  }

  private LessonWriter remark(Remark remark) {
    return put("caption", text(remark.caption()))
        .put("notes", text(remark.notes()))
        .put("draw", spaced(remark.marks().stream().map(LessonWriter::mark)))
        .put("select", spaced(remark.select().stream()))
        .put("show", spaced(remark.show().stream().sorted().map(LessonWriter::id)));
  }

  private static String mark(Mark mark) {
    String colour = mark.colour() == Mark.Colour.GREEN ? "" : id(mark.colour()) + ":";
    return colour + mark.from() + (mark.isCircle() ? "" : "-" + mark.to());
  }

  private static Object text(Words words) {
    return words.isPlain() ? words.in(Locale.ENGLISH) : words.byLanguage();
  }

  private static String spaced(Stream<?> words) {
    return words.map(Object::toString).collect(Collectors.joining(" "));
  }

  private LessonWriter put(String field, Object value) {
    boolean empty =
        switch (value) {
          case String text -> text.isBlank();
          case Collection<?> list -> list.isEmpty();
          case Boolean flag -> !flag;
          default -> false;
        };
    if (!empty) {
      fields.put(field, value);
    }
    return this;
  }
}
