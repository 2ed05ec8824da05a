package banjo.tsume.lessons;

import java.util.List;

/// An ordered list of positions, and the words that introduce them.
///
/// @param summary the rule in a sentence or two
/// @param names other names of the rule
public record Lesson(
    Words title, Words summary, List<FinePoint> points, List<String> names, List<Slide> slides) {
  public Lesson {
    points = List.copyOf(points);
    names = List.copyOf(names);
    slides = List.copyOf(slides);
  }

  /// A detail of the rule.
  ///
  /// @param convention whether it is Banjo's own reading, which is shown with a †
  public record FinePoint(Words text, boolean convention) {}

  /// A lesson with nothing but positions.
  public static Lesson of(List<Slide> slides) {
    return new Lesson(Words.NONE, Words.NONE, List.of(), List.of(), slides);
  }

  /// The positions that ask something, which is all but the examples.
  public List<Slide> questions() {
    return slides.stream().filter(slide -> !(slide.role() instanceof Role.Example)).toList();
  }

  public Lesson withTitle(Words title) {
    return new Lesson(title, summary, points, names, slides);
  }

  public Lesson withSummary(Words summary) {
    return new Lesson(title, summary, points, names, slides);
  }

  public Lesson withPoints(List<FinePoint> points) {
    return new Lesson(title, summary, points, names, slides);
  }

  public Lesson withSlides(List<Slide> slides) {
    return new Lesson(title, summary, points, names, slides);
  }
}
