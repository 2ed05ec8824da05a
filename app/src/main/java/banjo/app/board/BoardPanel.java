package banjo.app.board;

import banjo.api.scene.Ink;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.FocusEvent;
import java.awt.geom.Point2D;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JPanel;

/// Shows a live board, and takes the pointer and the keys for it. It repaints only when the scene
/// has changed.
public final class BoardPanel extends JPanel {
  private final LiveBoard board;
  private final Supplier<Palette> palette;
  private final Easel easel = new Easel(this::repaint);
  private final Gestures gestures;
  private final Runnable watcher = this::update;
  private Consumer<Graphics2D> overlay = _ -> {};
  private Scene shown = LiveBoard.EMPTY;
  private boolean reachedByKeyboard;

  /// A panel for a board, in whatever palette is current.
  public BoardPanel(LiveBoard board, Supplier<Palette> palette) {
    super(null);
    this.board = board;
    this.palette = palette;
    setName("board");
    setFocusable(true);
    // An input method would swallow the single-letter keys.
    enableInputMethods(false);
    gestures = new Gestures(this, board);
    gestures.listen();
  }

  /// The scene in view.
  public Scene scene() {
    return shown;
  }

  /// Whether an animation is running.
  public boolean moving() {
    return board.moving();
  }

  /// Where a place on the board lies in this panel.
  public Point2D toPanel(Point point) {
    return view().toCanvas(point);
  }

  /// The place on the board under a point of this panel.
  public Point toBoard(Point2D point) {
    return view().toBoard(point);
  }

  /// Sets what is painted over the scene, in the panel's coordinates.
  public void setOverlay(Consumer<Graphics2D> overlay) {
    this.overlay = overlay;
  }

  @Override
  public void addNotify() {
    super.addNotify();
    board.watch(watcher);
    update();
  }

  @Override
  public void removeNotify() {
    board.unwatch(watcher);
    gestures.cancel();
    easel.clear();
    super.removeNotify();
  }

  @Override
  protected void processFocusEvent(FocusEvent event) {
    super.processFocusEvent(event);
    boolean reached =
        event.getID() == FocusEvent.FOCUS_GAINED
            && (event.getCause() == FocusEvent.Cause.TRAVERSAL_FORWARD
                || event.getCause() == FocusEvent.Cause.TRAVERSAL_BACKWARD);
    if (reached != reachedByKeyboard) {
      reachedByKeyboard = reached;
      repaint();
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    try (var pixels = DevicePixels.of(graphics, 0, 0, getWidth(), getHeight())) {
      easel.draw(pixels, shown, palette.get(), isPaintingForPrint() || !isShowing());
    }
    if (reachedByKeyboard) {
      graphics.setColor(palette.get().colour(Ink.Hue.ACCENT.ink()));
      for (int inset = 1; inset <= UIScale.scale(2); inset++) {
        graphics.drawRect(inset, inset, getWidth() - 2 * inset - 1, getHeight() - 2 * inset - 1);
      }
    }
    overlay.accept((Graphics2D) graphics);
  }

  private Viewport view() {
    return Viewport.fit(shown.bounds(), new Rectangle(getSize()));
  }

  private void update() {
    if (board.scene().equals(shown)) {
      return;
    }
    shown = board.scene();
    getAccessibleContext().setAccessibleDescription(shown.description());
    repaint();
    if (board.moving()) {
      // X11 holds drawing back until its buffer fills, which makes motion stutter.
      Toolkit.getDefaultToolkit().sync();
    }
  }
}
