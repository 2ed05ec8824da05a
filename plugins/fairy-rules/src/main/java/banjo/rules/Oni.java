package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Position;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import java.util.List;
import java.util.function.IntConsumer;
import org.pf4j.Extension;

/// The piece that takes the nearest enemy, whatever stands between.
@Extension(ordinal = 7)
public final class Oni implements FairyPiece {
  private static final Kind KIND =
      new Kind(
          "oni",
          "鬼",
          "On",
          Text.of("oni", "鬼", "도깨비"),
          List.of(new Way.Computed(Oni::nearest, Way.Use.CAPTURE)));

  @Override
  public About about() {
    return new About(
        "oni",
        Group.PIECES,
        Text.of("Oni", "鬼", "도깨비"),
        Text.of(
            "It moves only by capturing the nearest enemy piece, and nothing blocks it.",
            "いちばん近い敵駒を取る手だけができ、間の駒には遮られません。",
            "가장 가까운 적을 잡을 때만 움직이며, 무엇에도 막히지 않습니다."),
        List.of("Ogre"));
  }

  @Override
  public Kind kind() {
    return KIND;
  }

  private static void nearest(Position position, int from, IntConsumer squares) {
    int least = Integer.MAX_VALUE;
    for (int to = position.nextPiece(Position.NONE); to >= 0; to = position.nextPiece(to)) {
      least = Math.min(least, distance(position, from, to));
    }
    for (int to = position.nextPiece(Position.NONE); to >= 0; to = position.nextPiece(to)) {
      if (least < Integer.MAX_VALUE && distance(position, from, to) == least) {
        squares.accept(to);
      }
    }
  }

  /// The square of the distance to an enemy. Any other piece is endlessly far.
  private static int distance(Position position, int from, int to) {
    int files = position.file(to) - position.file(from);
    int ranks = position.rank(to) - position.rank(from);
    return position.areEnemies(from, to) ? files * files + ranks * ranks : Integer.MAX_VALUE;
  }
}
