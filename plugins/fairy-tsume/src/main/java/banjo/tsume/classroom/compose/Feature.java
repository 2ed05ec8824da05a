package banjo.tsume.classroom.compose;

import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Something that a new problem must have, and must not work without.
public sealed interface Feature {
  /// Whether the problem has it.
  boolean in(Problem problem);

  /// The problem without it, in each way that this can be done.
  List<Problem> without(Problem problem);

  /// A rule that the stipulation names.
  record Condition(String rule) implements Feature {
    @Override
    public boolean in(Problem problem) {
      return problem.stipulation().rules().contains(rule);
    }

    @Override
    public List<Problem> without(Problem problem) {
      var others = problem.stipulation().rules().stream().filter(r -> !r.equals(rule)).toList();
      return List.of(problem.with(problem.stipulation().withRules(others)));
    }
  }

  /// A fairy or masked piece, which must do more than stand in the way.
  record Special(String kind) implements Feature {
    @Override
    public boolean in(Problem problem) {
      return has(problem, this::is) || problem.diagram().attackerHand().count(new Held(kind)) > 0;
    }

    @Override
    public List<Problem> without(Problem problem) {
      Diagram diagram = problem.diagram();
      Diagram gone =
          changed(problem, piece -> is(piece) ? null : piece)
              .diagram()
              .withHands(less(diagram.attackerHand()), diagram.defenderHand(), diagram.rest());
      var stones = new HashSet<>(diagram.stones());
      stones.addAll(squares(diagram, this::is));
      return Stream.of(gone, gone.withSquares(stones, diagram.noDrop()))
          .distinct()
          .map(problem::with)
          .toList();
    }

    private boolean is(Piece piece) {
      return piece.kind().equals(kind);
    }

    private Hand less(Hand hand) {
      return hand.plus(new Held(kind), -hand.count(new Held(kind)));
    }
  }

  /// A piece whose place is unknown.
  ///
  /// @param kindKnown whether the problem states its kind
  record Hidden(String rule, boolean kindKnown) implements Feature {
    @Override
    public boolean in(Problem problem) {
      return problem.diagram().unseen().stream().anyMatch(this::is);
    }

    @Override
    public List<Problem> without(Problem problem) {
      var others = problem.diagram().unseen().stream().filter(piece -> !is(piece)).toList();
      return List.of(problem.with(problem.diagram().withUnseen(others)));
    }

    private boolean is(Unseen piece) {
      return piece.rule().equals(rule);
    }
  }

  /// A neutral piece, which neither side's own piece could replace.
  record Neutral() implements Feature {
    @Override
    public boolean in(Problem problem) {
      return has(problem, piece -> piece.owner() == Owner.NEUTRAL);
    }

    @Override
    public List<Problem> without(Problem problem) {
      return Stream.of(Owner.ATTACKER, Owner.DEFENDER)
          .map(owner ->
              changed(problem, p -> p.owner() == Owner.NEUTRAL ? new Piece(p.kind(), owner) : p))
          .toList();
    }
  }

  /// A royal piece that is not a king.
  record Royal() implements Feature {
    @Override
    public boolean in(Problem problem) {
      return has(problem, piece -> piece.royal() && !piece.kind().equals("K"));
    }

    @Override
    public List<Problem> without(Problem problem) {
      return List.of(changed(problem, p -> p.royal() ? new Piece("K", p.owner()) : p));
    }
  }

  /// A second royal piece of the defender's.
  record SecondKing() implements Feature {
    @Override
    public boolean in(Problem problem) {
      return kings(problem).size() > 1;
    }

    @Override
    public List<Problem> without(Problem problem) {
      return kings(problem).stream()
          .map(king -> problem.with(problem.diagram().with(king, null)))
          .toList();
    }

    private static List<Square> kings(Problem problem) {
      return squares(problem.diagram(), p -> p.royal() && p.owner() == Owner.DEFENDER);
    }
  }

  /// A stone.
  record Stone() implements Feature {
    @Override
    public boolean in(Problem problem) {
      return !problem.diagram().stones().isEmpty();
    }

    @Override
    public List<Problem> without(Problem problem) {
      Diagram diagram = problem.diagram();
      return List.of(problem.with(diagram.withSquares(Set.of(), diagram.noDrop())));
    }
  }

  /// A square on which nothing may be dropped.
  record NoDrop() implements Feature {
    @Override
    public boolean in(Problem problem) {
      return !problem.diagram().noDrop().isEmpty();
    }

    @Override
    public List<Problem> without(Problem problem) {
      Diagram diagram = problem.diagram();
      return List.of(problem.with(diagram.withSquares(diagram.stones(), Set.of())));
    }
  }

  /// A board that is not the usual one.
  record Shape() implements Feature {
    @Override
    public boolean in(Problem problem) {
      return !problem.diagram().board().size().equals(Board.STANDARD.size());
    }

    @Override
    public List<Problem> without(Problem problem) {
      Diagram diagram = problem.diagram();
      return diagram.pieces().keySet().stream().allMatch(Board.STANDARD::contains)
          ? List.of(problem.with(diagram.withBoard(Board.STANDARD)))
          : List.of();
    }
  }

  private static boolean has(Problem problem, Predicate<Piece> test) {
    return problem.diagram().pieces().values().stream().anyMatch(test);
  }

  private static List<Square> squares(Diagram diagram, Predicate<Piece> test) {
    var found = new ArrayList<Square>();
    diagram
        .pieces()
        .forEach((square, piece) -> {
          if (test.test(piece)) {
            found.add(square);
          }
        });
    return found;
  }

  private static Problem changed(Problem problem, Function<Piece, @Nullable Piece> change) {
    var pieces = new HashMap<>(problem.diagram().pieces());
    for (Square square : problem.diagram().pieces().keySet()) {
      pieces.computeIfPresent(square, (_, piece) -> change.apply(piece));
    }
    return problem.with(problem.diagram().withPieces(pieces));
  }
}
