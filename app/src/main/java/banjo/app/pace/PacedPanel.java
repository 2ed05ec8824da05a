package banjo.app.pace;

import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Rectangle;
import javax.swing.JPanel;

/// A window's content, which paints in turns. Swing would lay out and paint in one event, and the
/// first painting of a screen is several times slower than the next, so that is done in strips.
public class PacedPanel extends JPanel {
  private static final int STRIPS = 4;

  private final Turns turns;
  private boolean unfinished;
  private boolean fresh = true;
  private boolean everPainted;
  private Runnable onPainted = () -> {};

  /// An empty panel with a border layout.
  public PacedPanel(Turns turns) {
    super(new BorderLayout());
    this.turns = turns;
  }

  /// Makes a change, and puts off layout and painting until its parts have had their turns.
  public final void change(Runnable task) {
    unfinished = true;
    try {
      task.run();
    } finally {
      turns.whenDone(this::finish);
    }
  }

  private void finish() {
    unfinished = false;
    fresh = true;
    revalidate();
    repaint();
  }

  /// Sets what runs whenever a new screen has been painted whole.
  public final void whenPainted(Runnable task) {
    onPainted = task;
  }

  @Override
  protected final void validateTree() {
    if (!unfinished) {
      super.validateTree();
    }
  }

  @Override
  protected final boolean isPaintingOrigin() {
    return true;
  }

  /// A new window asks for all of its picture at once, and gets the background first.
  @Override
  public final void paint(Graphics graphics) {
    if (everPainted || isPaintingForPrint() || !isShowing()) {
      super.paint(graphics);
    } else {
      paintComponent(graphics);
      repaint();
    }
  }

  @Override
  public final void paintImmediately(int x, int y, int width, int height) {
    if (unfinished) {
      return;
    }
    int step = fresh ? Math.ceilDiv(getHeight() + 1, STRIPS) : height;
    for (int top = y; top < y + height; top += step) {
      var strip = new Rectangle(x, top, width, Math.min(step, y + height - top));
      turns.add(() -> paintNow(strip));
    }
    if (fresh && height >= getHeight()) {
      fresh = false;
      turns.add(onPainted);
    }
  }

  private void paintNow(Rectangle strip) {
    if (!unfinished) {
      everPainted = true;
      super.paintImmediately(strip.x, strip.y, strip.width, strip.height);
    }
  }
}
