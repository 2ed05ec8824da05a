package banjo.tsume.classroom.sheet;

import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import banjo.tsume.classroom.pose.Answers;
import banjo.tsume.classroom.pose.Exhibit;
import banjo.tsume.classroom.pose.Extent;
import banjo.tsume.classroom.pose.Prompts;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.Look;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Lays a lesson out as pages: the rule and the diagrams, then the answers on pages of their own.
public final class Worksheet {
  private static final Messages MESSAGES = new Messages(Worksheet.class);
  private static final double TEXT = 10;
  private static final double GAP = 18;
  private static final double NUMBER = 20;
  private static final double THUMBNAIL = 64;

  private final Lesson lesson;
  private final Layout layout;
  private final Rulebook rulebook;
  private final Look look;

  Worksheet(Lesson lesson, Layout layout, Rulebook rulebook, Look look) {
    this.lesson = lesson;
    this.layout = layout;
    this.rulebook = rulebook;
    this.look = look;
  }

  /// A worksheet in the usual layout.
  public static Worksheet usual(Lesson lesson, Paper paper, Rulebook rulebook, Look look) {
    return new Worksheet(lesson, Layout.usual(lesson, paper), rulebook, look);
  }

  /// Works the answers out, and saves the PDF.
  public void save(Host host, boolean print, Path file) throws Refusal {
    Notation notation = Notation.of(look.locale());
    host.savePages(pages(slide -> Answers.key(slide, rulebook, notation)), print, title(), file);
  }

  Text title() {
    return lesson.title().isEmpty() ? MESSAGES.get("worksheet") : lesson.title();
  }

  /// All pages.
  ///
  /// @param key gives the answer to a question
  List<Scene> pages(Function<Slide, Text> key) {
    List<Slide> slides = layout.printed(lesson);
    var leaves = new ArrayList<Leaf>();
    int perPage = layout.density().perPage();
    for (int first = 0; first == 0 || first < slides.size(); first += perPage) {
      Leaf leaf = headed(say(title()), true);
      if (first == 0) {
        addRule(leaf, slides);
      }
      addDiagrams(leaf, slides.subList(first, Math.min(first + perPage, slides.size())), first + 1);
      leaves.add(leaf);
    }
    int forPupils = leaves.size();
    if (layout.answers()) {
      leaves.addAll(answers(slides, key));
    }
    return IntStream.range(0, leaves.size())
        .mapToObj(i ->
            leaves.get(i).scene(i < forPupils && forPupils > 1 ? (i + 1) + " / " + forPupils : ""))
        .toList();
  }

  private Leaf headed(String title, boolean forPupil) {
    var leaf = new Leaf(layout.paper());
    Area band = leaf.take(30);
    double name = forPupil ? 170 : 0;
    leaf.headline(new Area(band.x(), band.y(), band.width() - name, 26), title, 19);
    if (forPupil) {
      double left = band.x() + band.width() - name + 12;
      leaf.write(
          new Area(left, band.y() + 10, name - 12, 12), say(MESSAGES.get("name")), 8, Hue.MUTED);
    }
    leaf.rule(band.x(), band.y() + band.height() - 2, band.width(), 0.8);
    leaf.take(6);
    return leaf;
  }

  private void addRule(Leaf leaf, List<Slide> slides) {
    Text rule = lesson.summary().isEmpty() ? Prompts.rules(slides, rulebook) : lesson.summary();
    Stream<Text> goals =
        slides.stream()
            .filter(slide -> slide.role() instanceof Role.Solve)
            .map(slide -> slide.problem().stipulation().goal())
            .distinct()
            .map(Prompts::goal);
    String words =
        Stream.concat(Stream.of(rule), goals)
            .map(this::say)
            .filter(line -> !line.isBlank())
            .collect(Collectors.joining("\n"));
    double height =
        Math.min(Extent.height(words, TEXT, leaf.rest().width()), leaf.rest().height() / 5);
    leaf.write(leaf.take(height), words, TEXT, Hue.TEXT);
  }

  private void addDiagrams(Leaf leaf, List<Slide> slides, int firstNumber) {
    leaf.take(10);
    Area room = leaf.rest();
    int columns = layout.density().columns;
    double width = (room.width() + GAP) / columns - GAP;
    double height = Math.min(room.height() / layout.density().rows, width + 100);
    double head =
        slides.stream()
            .mapToDouble(slide ->
                headingHeight(slide, width - NUMBER)
                    + (say(Prompts.credit(slide)).isEmpty() ? 2 : 9))
            .max()
            .orElse(0);
    for (int i = 0; i < slides.size(); i++) {
      var cell =
          new Area(
              room.x() + i % columns * (width + GAP),
              room.y() + Math.floorDiv(i, columns) * height,
              width,
              height - 12);
      addDiagram(leaf, cell, head, slides.get(i), firstNumber + i);
    }
  }

  private String heading(Slide slide) {
    boolean titled = slide.role() instanceof Role.Example && !slide.title().isEmpty();
    return say(titled ? slide.title() : Prompts.of(slide, rulebook));
  }

  private double headingHeight(Slide slide, double width) {
    return Math.min(Extent.height(heading(slide), TEXT, width), 3 * TEXT);
  }

  private void addDiagram(Leaf leaf, Area cell, double head, Slide slide, int number) {
    boolean example = slide.role() instanceof Role.Example;

    double foot = example ? 32 : 20;
    double indent = indent(number);
    leaf.headline(new Area(cell.x(), cell.y(), 2 * indent, head), number + ".", TEXT);
    String credit = say(Prompts.credit(slide));
    double width = cell.width() - indent;
    double used = headingHeight(slide, cell.width() - NUMBER);
    leaf.write(new Area(cell.x() + indent, cell.y(), width, used), heading(slide), TEXT, Hue.TEXT);
    leaf.write(new Area(cell.x() + indent, cell.y() + used, width, 9), credit, 7, Hue.MUTED);
    var picture = new Area(cell.x(), cell.y() + head, cell.width(), cell.height() - head - foot);
    leaf.add(new Shape.Inset(picture, new Exhibit(slide, rulebook, look).diagram()));
    double bottom = cell.y() + cell.height();
    if (example) {
      leaf.write(
          new Area(cell.x(), bottom - foot, cell.width(), foot),
          say(slide.remark().caption()),
          8.5,
          Hue.TEXT);
    } else {
      leaf.rule(cell.x(), bottom, cell.width(), 0.4);
    }
  }

  private static double indent(int number) {
    return 7.0 * (Integer.toString(number).length() + 1);
  }

  private List<Leaf> answers(List<Slide> slides, Function<Slide, Text> key) {
    var leaves = new ArrayList<Leaf>();
    double left = NUMBER + THUMBNAIL + 22;
    double width = new Leaf(layout.paper()).rest().width() - left;
    for (int i = 0; i < slides.size(); i++) {
      Slide slide = slides.get(i);
      if (slide.role() instanceof Role.Example) {
        continue;
      }
      String answer = say(key.apply(slide));
      double height = Math.clamp(Extent.height(answer, 11, width) + 18, THUMBNAIL, 500) + 12;
      if (leaves.isEmpty() || leaves.getLast().rest().height() < height) {
        leaves.add(headed(say(MESSAGES.get("answersTo", title())), false));
      }
      Leaf leaf = leaves.getLast();
      Area row = leaf.take(height);
      double y = row.y() + 6;
      leaf.headline(new Area(row.x(), y, 3 * NUMBER, 14), (i + 1) + ".", TEXT);
      leaf.add(
          new Shape.Inset(
              new Area(row.x() + NUMBER + 10, y, THUMBNAIL, THUMBNAIL),
              new Exhibit(slide, rulebook, look).closeUp()));
      leaf.write(
          new Area(row.x() + left, y, width, 14), say(Prompts.of(slide, rulebook)), 9, Hue.MUTED);
      leaf.write(new Area(row.x() + left, y + 18, width, height - 28), answer, 11, Hue.TEXT);
    }
    return leaves;
  }

  private String say(Text text) {
    return text.in(look.locale());
  }
}
