package banjo.alkkagi.view;

import banjo.alkkagi.art.BoardArt;
import banjo.alkkagi.match.Aim;
import banjo.api.alkkagi.Board;
import banjo.api.scene.Area;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/// Makes the board as large as it can be with room for a full pull behind every edge. A pull goes
/// on over the cards and the bar, so they count as room.
final class Room {
  /// The margin, as a share of the board, in which a fall and the gauge of a stone on the edge
  /// show.
  private static final double LEAST = 0.06;

  private final Runnable redraw;
  private @Nullable JComponent above;
  private @Nullable JComponent below;

  /// The margin as it was last measured, which stands while new panels wait for their layout.
  private double margin = LEAST;

  Room(Runnable redraw) {
    this.redraw = redraw;
  }

  void between(JComponent above, JComponent below) {
    this.above = above;
    this.below = below;
    below.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentMoved(ComponentEvent event) {
            redraw.run();
          }

          @Override
          public void componentResized(ComponentEvent event) {
            redraw.run();
          }
        });
  }

  Scene scene(Board board, List<Shape> shapes, Point shake, String description) {
    double size = board.size();
    double across = Aim.FULL_PULL * size;
    measure();
    double down = margin * size;
    var bounds = new Area(-across, -down, size + 2 * across, size + 2 * down);
    return new Scene(bounds, BoardArt.backdrop(board), shapes, shake, description);
  }

  private void measure() {
    if (above != null
        && below != null
        && above.isShowing()
        && below.isShowing()
        && below.getHeight() > 0) {
      int height = SwingUtilities.convertPoint(below, 0, 0, above).y - above.getHeight();
      margin = margin(below.getWidth(), height, Math.min(above.getHeight(), below.getHeight()));
    }
  }

  /// The margin above and below the board, as a share of it.
  ///
  /// @param width with `height`, the pixels between the panels
  /// @param panel the height of the thinner panel
  static double margin(double width, double height, double panel) {
    double board = Math.min(width, height + 2 * panel) / (1 + 2 * Aim.FULL_PULL);
    return Math.clamp(Aim.FULL_PULL - panel / Math.max(1, board), LEAST, Aim.FULL_PULL);
  }
}
