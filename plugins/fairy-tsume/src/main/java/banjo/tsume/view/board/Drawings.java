package banjo.tsume.view.board;

import banjo.api.scene.Ink.Hue;
import banjo.tsume.lessons.Mark;
import java.util.List;

/// Draws a teacher's arrows and circles.
public final class Drawings {
  private Drawings() {}

  public static void draw(List<Mark> marks, BoardPicture picture) {
    for (Mark mark : marks) {
      Hue hue =
          switch (mark.colour()) {
            case GREEN -> Hue.GREEN;
            case RED -> Hue.RED;
            case BLUE -> Hue.BLUE;
            case YELLOW -> Hue.YELLOW;
          };
      picture.arrow(mark.from(), mark.to(), hue);
    }
  }
}
