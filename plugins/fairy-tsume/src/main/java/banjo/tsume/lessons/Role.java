package banjo.tsume.lessons;

import banjo.tsume.model.Square;

/// What a position of a lesson is there for.
public sealed interface Role {
  Role EXAMPLE = new Example();
  Role SOLVE = new Solve();
  Role IS_MATE = new IsMate();

  /// Its name in a lesson file.
  default String id() {
    return switch (this) {
      case Example _ -> "example";
      case Solve _ -> "problem";
      case Reach _ -> "reach";
      case IsMate _ -> "is-mate";
    };
  }

  /// Whether the attacker must check, where the position does not say.
  default boolean mustCheck() {
    return this instanceof Solve;
  }

  /// Free play: either side may move.
  record Example() implements Role {}

  /// A problem to solve: the sides take turns.
  record Solve() implements Role {}

  /// The question "Where can this piece go?"
  record Reach(Square piece) implements Role {}

  /// The question "Is this mate?", asked of the side to move.
  record IsMate() implements Role {}
}
