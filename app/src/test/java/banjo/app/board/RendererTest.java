package banjo.app.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RendererTest {
  private static final Area TEN = new Area(0, 0, 10, 10);
  private static final Point MIDDLE = TEN.centre();
  private static final int WHITE = Color.WHITE.getRGB();

  @ParameterizedTest
  @EnumSource
  void aFrameDoesNotDependOnTheFramesBeforeIt(Palette palette) {
    var used = new Renderer();
    frame(used, Samples.shogi("before"), Palette.LIGHT);
    frame(used, Samples.stones(1), palette);
    assertThat(pixels(frame(used, Samples.stones(2), palette)))
        .isEqualTo(pixels(frame(new Renderer(), Samples.stones(2), palette)));
  }

  @Test
  void thePrintStyleHasNoColour() {
    assertThat(
            Arrays.stream(pixels(frame(new Renderer(), Samples.shogi("words"), Palette.PRINT)))
                .distinct()
                .mapToObj(Color::new))
        .allMatch(
            colour -> colour.getRed() == colour.getGreen() && colour.getRed() == colour.getBlue())
        .contains(Color.BLACK, Color.WHITE);
  }

  @Test
  void anArcRunsClockwiseFromTheTop() {
    BufferedImage image = drawn(new Shape.Ring(MIDDLE, 4, new Line(Hue.BLACK.ink(), 0.5), 0, 90));
    assertThat(image.getRGB(157, 43)).isEqualTo(Color.BLACK.getRGB());
    assertThat(List.of(image.getRGB(43, 43), image.getRGB(157, 157))).containsOnly(WHITE);
  }

  @Test
  void anArrowBowsToItsRight() {
    BufferedImage image =
        drawn(
            new Shape.Arrow(
                new Point(5, 9), new Point(5, 1), new Line(Hue.BLACK.ink(), 0.4), 0.25));
    assertThat(image.getRGB(143, 100)).isEqualTo(Color.BLACK.getRGB());
    assertThat(image.getRGB(60, 100)).isEqualTo(WHITE);
  }

  @Test
  void aLongParagraphShrinksToStayInItsArea() {
    BufferedImage image =
        drawn(
            new Shape.Paragraph(
                new Area(0, 0, 5, 5), "詰将棋 and words. ".repeat(20), 2, Hue.BLACK.ink()));
    assertThat(pixels(image.getSubimage(0, 60, 100, 20)))
        .isNotEqualTo(pixels(image.getSubimage(0, 180, 100, 20)));
    assertThat(pixels(image.getSubimage(0, 101, 200, 99))).containsOnly(WHITE);
    assertThat(pixels(image.getSubimage(101, 0, 99, 200))).containsOnly(WHITE);
  }

  @Test
  void shapesWithNoSizeDrawNothing() {
    var none = new Area(5, 5, 0, 0);
    var line = new Line(Hue.BLACK.ink(), 1);
    BufferedImage image =
        drawn(
            new Shape.Wood(none),
            new Shape.Disc(MIDDLE, 0, Shape.Disc.Material.SLATE, 1),
            new Shape.Piece(MIDDLE, 0, 0, "歩", Hue.BLACK.ink(), false, 1),
            new Shape.Arrow(MIDDLE, MIDDLE, line, 1),
            new Shape.Path(List.of(), line),
            new Shape.Grid(TEN, 0, 0, List.of()),
            new Shape.Label(MIDDLE, "", 1, Hue.BLACK.ink()),
            new Shape.Paragraph(none, "", 1, Hue.BLACK.ink()),
            new Shape.Tint(none, Hue.BLACK.ink(), Shape.Tint.Fill.HATCHED),
            new Shape.Inset(none, Samples.stones(0)));
    assertThat(pixels(image)).containsOnly(WHITE);
  }

  @Test
  void aPixelAndItsPlaceOnTheBoardAgreeInAWideWindow() {
    Viewport view = Viewport.fit(new Area(-1, -1, 22, 22), new Rectangle(1920, 1100));
    assertThat(view.toCanvas(new Point(-1, 10))).isEqualTo(new Point2D.Double(410, 550));
    assertThat(view.toBoard(new Point2D.Double(1510, 0)).x()).isCloseTo(21, within(1e-9));
  }

  @Test
  void theBundledFontsHaveEveryPieceAndEveryLanguage() {
    assertThat(Fonts.forFace("玉王飛龍角馬金銀全桂圭香杏歩と成鬼仲谺零包城Ｑ騎Ｇ夜▲△?楚漢車象士卒兵AZaz09+", 1).getFamily())
        .isEqualTo("Banjo Pieces");
    assertThat(Fonts.forFace("왕", 1).getFontName()).isEqualTo("Banjo Sans Bold");
    assertThat(Fonts.forText("", false, 1).canDisplayUpTo("龍 谺 ☗ 알까기 → …")).isEqualTo(-1);
  }

  private static BufferedImage drawn(Shape... shapes) {
    return frame(new Renderer(), new Scene(TEN, List.of(), List.of(shapes)), Palette.CONTRAST);
  }

  private static BufferedImage frame(Renderer renderer, Scene scene, Palette palette) {
    var image = new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB);
    renderer.frame(image.createGraphics(), scene, palette, 200, 200);
    return image;
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
