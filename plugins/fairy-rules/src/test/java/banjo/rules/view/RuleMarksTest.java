package banjo.rules.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import banjo.api.fairy.Side;
import banjo.api.scene.Ink;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Refusal;
import banjo.tsume.cases.Installed;
import banjo.tsume.game.Game;
import banjo.tsume.model.Unseen;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.board.RuleMarks;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/// Each rule can be seen on the board.
class RuleMarksTest {
  private static Scene drawn(Game game) {
    var picture = new BoardPicture(game.diagram(), game.rulebook(), Look.standard(Locale.ENGLISH));
    RuleMarks.draw(game, picture);
    return picture.scene();
  }

  private static Game free(String fields) throws Refusal {
    return Installed.game("checks: optional; " + fields);
  }

  private static Point centre(int file, int rank) {
    return new Point(9.5 - file, rank - 0.5);
  }

  private static <S extends Shape> List<S> all(Scene scene, Class<S> kind) {
    return scene.shapes().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  private static List<String> labels(Game game, Predicate<Shape.Label> wanted) {
    return all(drawn(game), Shape.Label.class).stream()
        .filter(wanted)
        .map(Shape.Label::text)
        .toList();
  }

  @Test
  void anOniShowsTheCircleThroughItsNearestEnemy() throws Refusal {
    Scene scene = drawn(free("attacker: 5e:oni; defender: 3d:P 1a:K"));
    assertThat(all(scene, Shape.Path.class))
        .flatExtracting(Shape.Path::points)
        .hasSizeGreaterThan(100)
        .allSatisfy(point ->
            assertThat(point.distance(centre(5, 5))).isCloseTo(Math.sqrt(5), within(1e-9)));
  }

  @Test
  void aPaoFramesItsScreenAndACastleItsHurdle() throws Refusal {
    Scene scene = drawn(free("attacker: 8h:pao 2g:castle; defender: 8c:S 2d:P 1a:K; stones: 8f"));
    assertThat(all(scene, Shape.Tint.class))
        .filteredOn(tint -> tint.fill() == Shape.Tint.Fill.FRAME)
        .extracting(tint -> tint.area().centre())
        .containsExactlyInAnyOrder(centre(8, 6), centre(2, 4));
  }

  @Test
  void eachOrphanOfAChainShowsWhatItBorrows() throws Refusal {
    Game game = free("attacker: 5e:orphan; defender: 5a:R 8e:orphan 1a:K");
    assertThat(all(drawn(game), Shape.Label.class))
        .filteredOn(label -> label.text().equals("飛"))
        .extracting(label -> label.at().distance(centre(5, 5)) < 0.6 ? "near" : "far")
        .containsExactlyInAnyOrder("near", "far");
  }

  @Test
  void aMaskedPiecesKindsAreStruckOutAsPlayGoesOn() throws Refusal {
    Game game = Installed.after(Installed.game("attacker: 3a:masked; defender: 2b:K"), "3a3b");
    Predicate<Shape.Label> possible =
        label -> label.bold() && label.ink().equals(Ink.Hue.BLACK.ink()) && label.badge() == null;
    assertThat(labels(game, possible)).containsExactly("飛", "金", "全", "圭", "杏", "と");

    Game later = Installed.after(game, "2b1b");
    assertThat(labels(later, possible)).containsExactly("金", "全", "圭", "杏", "と");
    assertThat(labels(later, label -> label.ink().hue() == Ink.Hue.GREY)).contains("飛");
  }

  @Test
  void aCamouflagedPiecesSquaresShrink() throws Refusal {
    Game game = Installed.game("attacker-camouflaged: G; defender: 1a:K");
    Predicate<Shape.Label> shade = label -> label.text().equals("金?");
    assertThat(labels(game, shade)).hasSize(80 - 3);
    assertThat(labels(Installed.after(game, "-X"), shade)).hasSize(3);
  }

  @Test
  void aSquareWhereBothSidesMayHideIsShadedOnceAndHasBothMarks() throws Refusal {
    Game both = free("attacker-camouflaged: G; defender-camouflaged: S; defender: 1a:K");
    Game one = free("attacker-camouflaged: G; defender: 1a:K");
    Predicate<Shape.Tint> inTheMiddle = tint -> tint.area().centre().equals(centre(5, 5));
    assertThat(all(drawn(both), Shape.Tint.class).stream().filter(inTheMiddle))
        .isNotEmpty()
        .isEqualTo(all(drawn(one), Shape.Tint.class).stream().filter(inTheMiddle).toList());
    assertThat(labels(both, label -> label.at().distance(centre(5, 5)) < 0.5))
        .containsExactly("金?", "銀?");
  }

  @Test
  void aPieceThatMayHaveBeenCapturedUnseenHasAGhostOnBothStands() throws Refusal {
    Game game =
        Installed.after(Installed.game("attacker-camouflaged: G; defender: 2a:K"), "-X 2a2b");
    assertThat(RuleMarks.of(game).haunting(game.diagram()).unseen())
        .extracting(Unseen::side)
        .containsExactlyInAnyOrder(Side.ATTACKER, Side.DEFENDER);
  }
}
