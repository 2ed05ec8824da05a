package banjo.tsume.lessons;

import banjo.tsume.model.Square;

/// What a position of a lesson is there for.
public sealed interface Role {
  Role EXAMPLE = new Example();
  Role SOLVE = new Solve();
  Role IS_MATE = new IsMate();

  /// Its name in a lesson file.
  String id();

  /// Free play: either side may move.
  record Example() implements Role {
    @Override
    public String id() {
      return "example";
    }
  }

  /// A problem to solve: the sides take turns.
  record Solve() implements Role {
    @Override
    public String id() {
      return "problem";
    }
  }

  /// The question "Where can this piece go?"
  record Reach(Square piece) implements Role {
    @Override
    public String id() {
      return "reach";
    }
  }

  /// The question "Is this mate?", asked of the side to move.
  record IsMate() implements Role {
    @Override
    public String id() {
      return "is-mate";
    }
  }
}
