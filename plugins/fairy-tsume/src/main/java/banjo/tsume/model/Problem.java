package banjo.tsume.model;

/// A diagram and what is asked of it.
public record Problem(Diagram diagram, Stipulation stipulation) {
  public Problem with(Diagram diagram) {
    return new Problem(diagram, stipulation);
  }

  public Problem with(Stipulation stipulation) {
    return new Problem(diagram, stipulation);
  }
}
