package banjo.tsume.classroom.compose;

import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Hiding;
import banjo.api.fairy.Kind;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Held;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Stipulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/// What a new problem is to be like.
///
/// @param asked its goal and length. Its rules are those of the features.
public record Theme(Board board, Stipulation asked, List<Feature> features) {
  /// The longest problem that can be composed while the user waits.
  public static final int MOST_PLIES = 4;

  /// A helpmate in three, as most fairy problems for beginners are.
  public static final Theme PLAIN =
      new Theme(Board.STANDARD, Stipulation.TSUME, List.of()).asking(Goal.HELPMATE, 3);

  public Theme {
    features = features.stream().distinct().toList();
    var rules = new ArrayList<String>();
    for (Feature feature : features) {
      if (feature instanceof Feature.Condition(String rule)) {
        rules.add(rule);
      }
    }
    asked = asked.withRules(rules).withSolutions(1);
  }

  /// The board, goal, length, rules and special pieces of a problem.
  public static Theme of(Problem problem) {
    Diagram diagram = problem.diagram();
    var features = new ArrayList<Feature>();
    problem.stipulation().rules().forEach(rule -> features.add(new Feature.Condition(rule)));
    Stream.concat(
            diagram.pieces().values().stream().map(Piece::kind),
            Stream.of(diagram.attackerHand(), diagram.defenderHand())
                .flatMap(hand -> hand.counts().keySet().stream().map(Held::kind)))
        .filter(id -> Kind.SHOGI.stream().noneMatch(kind -> kind.id().equals(id)))
        .sorted()
        .forEach(id -> features.add(new Feature.Special(id)));
    diagram.unseen().forEach(u -> features.add(new Feature.Hidden(u.rule(), u.kind() != null)));
    Stream.of(
            new Feature.Neutral(),
            new Feature.Royal(),
            new Feature.SecondKing(),
            new Feature.Stone(),
            new Feature.NoDrop(),
            new Feature.Shape())
        .filter(feature -> feature.in(problem))
        .forEach(features::add);
    Stipulation asked = problem.stipulation();
    return new Theme(diagram.board(), asked.plies().isPresent() ? asked : PLAIN.asked, features);
  }

  /// What it takes for a problem to use the rule or piece with this id.
  public static Feature feature(String id, Rulebook rulebook) {
    return switch (rulebook.rule(id).orElse(null)) {
      case FairyPiece _ -> new Feature.Special(id);
      case Hiding hiding when hiding.hidden() == Hiding.Hidden.KIND -> new Feature.Special(id);
      case Hiding hiding -> new Feature.Hidden(id, hiding.hidden() == Hiding.Hidden.PLACE);
      case null, default -> new Feature.Condition(id);
    };
  }

  /// The ids of its rules, and of its fairy and hidden pieces.
  public List<String> ids() {
    return features.stream().flatMap(feature -> id(feature).stream()).distinct().toList();
  }

  private static Optional<String> id(Feature feature) {
    return switch (feature) {
      case Feature.Condition(String rule) -> Optional.of(rule);
      case Feature.Special(String kind) -> Optional.of(kind);
      case Feature.Hidden(String rule, _) -> Optional.of(rule);
      default -> Optional.empty();
    };
  }

  /// This theme with other rules and pieces. Its board, stones and the like stay.
  public Theme using(List<String> ids, Rulebook rulebook) {
    return new Theme(
        ProblemFile.boardUnder(ids, board, rulebook),
        asked,
        Stream.concat(
                ids.stream().map(id -> feature(id, rulebook)),
                features.stream().filter(feature -> id(feature).isEmpty()))
            .toList());
  }

  /// This theme, with no more than [#MOST_PLIES] taken back and played.
  public Theme shortened() {
    int retract = Math.min(asked.retract(), MOST_PLIES / 2);
    int plies = Math.max(1, asked.plies().orElse(1));
    while (plies + retract > MOST_PLIES) {
      plies -= 2;
    }
    return new Theme(board, asked.withRetract(retract), features).asking(asked.goal(), plies);
  }

  public Theme asking(Goal goal, int plies) {
    return new Theme(board, asked.withGoal(goal).withPlies(OptionalInt.of(plies)), features);
  }

  public Theme with(List<Feature> features) {
    return new Theme(board, asked, features);
  }

  /// Whether it has hidden pieces, with which no move can be taken back.
  boolean hides(Rulebook rulebook) {
    return ids().stream().anyMatch(id -> rulebook.hiding(id).isPresent());
  }

  boolean has(Feature feature) {
    return features.contains(feature);
  }
}
