package banjo.tsume.classroom.pose;

import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.lessons.Words;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Drawings;
import banjo.tsume.view.board.Look;
import java.util.ArrayList;
import java.util.List;

/// A position as it is printed.
public record Exhibit(Slide slide, Rulebook rulebook, Look look) {

  /// The board and the hands of a position in play.
  public static Scene of(Game game, Look look) {
    return new BoardPicture(game.diagram(), game.rulebook(), look.withForm(Look.Form.COMPACT))
        .scene();
  }

  /// The board and the hands. An example shows its drawings, and a question only its piece.
  public Scene diagram() {
    var picture =
        new BoardPicture(slide.problem().diagram(), rulebook, look.withForm(Look.Form.COMPACT));
    switch (slide.role()) {
      case Role.Example _ -> Drawings.draw(slide.remark().marks(), picture);
      case Role.Reach(var piece) -> picture.arrow(piece, piece, Hue.BLUE);
      case Role.Solve _, Role.IsMate _ -> {}
    }
    return picture.scene();
  }

  public Scene closeUp() {
    return new BoardPicture(slide.problem().diagram(), rulebook, look.withForm(Look.Form.CLOSE_UP))
        .scene();
  }

  /// The diagram below its title, its credit and what is asked.
  public Scene captioned() {
    Scene diagram = diagram();
    Area board = diagram.bounds();
    double size = Math.max(board.width(), board.height()) / 24;
    double width = board.width() - 2 * size;
    boolean silent =
        slide.role() instanceof Role.Example && slide.problem().stipulation().rules().isEmpty();
    var shapes = new ArrayList<>(diagram.shapes());
    double top = board.y();
    for (Text text :
        List.of(
            silent ? Words.NONE : Prompts.of(slide, rulebook),
            Prompts.credit(slide),
            slide.title())) {
      String words = text.in(look.locale());
      double height = Math.min(Extent.height(words, size, width), 3 * size);
      top -= height;
      if (!words.isEmpty()) {
        shapes.add(
            new Shape.Paragraph(
                new Area(board.x() + size, top, width, height), words, size, Hue.TEXT.ink()));
      }
    }
    top -= top < board.y() ? size / 2 : 0;
    var bounds = new Area(board.x(), top, board.width(), board.y() + board.height() - top);
    return new Scene(bounds, diagram.backdrop(), shapes, Point.ORIGIN, diagram.description());
  }
}
