package banjo.tsume.solver;

/// Hears from a search a few times a second, on the search's threads.
@FunctionalInterface
public interface Progress {
  Progress NONE = (_, _) -> {};

  /// Says which length is being tried, and how many positions have been visited.
  void report(int plies, long positions);
}
