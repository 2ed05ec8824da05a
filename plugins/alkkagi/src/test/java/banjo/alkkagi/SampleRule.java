package banjo.alkkagi;

import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.HouseRule;
import banjo.api.alkkagi.Kind;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.StoneSet;
import banjo.api.alkkagi.Turn;
import banjo.api.text.Text;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// House rules for tests: one for each hook, and one that throws. The id says which it is.
public record SampleRule(String id) implements HouseRule {
  public static List<SampleRule> all() {
    return Stream.of("heavy", "tiny", "ice", "again", "sudden", "broken")
        .map(SampleRule::new)
        .toList();
  }

  @Override
  public Text name() {
    return Text.of("The " + id + " rule");
  }

  @Override
  public Text summary() {
    return Text.of("A sample.");
  }

  @Override
  public Set<String> requires() {
    return id.equals("sudden") ? Set.of("heavy") : Set.of();
  }

  @Override
  public Optional<StoneSet> stones() {
    return switch (id) {
      case "heavy" -> Optional.of(set(1.25, 4));
      case "tiny" -> Optional.of(set(0.25, 0.5));
      default -> Optional.empty();
    };
  }

  @Override
  public Board board(Board board) {
    return id.equals("ice") ? new Board(board.size(), board.friction() / 4) : board;
  }

  @Override
  public boolean flicksAgain(Turn turn) {
    if (id.equals("broken")) {
      throw new IllegalStateException("broken");
    }
    return id.equals("again") && turn.lost(turn.flicker().other());
  }

  @Override
  public Optional<Text> defeat(Side side, Turn turn) {
    return Optional.of(Text.of("%s lost a stone"))
        .filter(_ -> id.equals("sudden") && turn.lost(side));
  }

  private static StoneSet set(double radius, double mass) {
    return (side, count) -> Collections.nCopies(count, Kind.go(side).sized(radius, mass));
  }
}
