package banjo.app.pace;

import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JPanel;

/// A window's content, which paints in turns. Swing would lay out and paint in one event, and what
/// is painted for the first time takes several times as long. So an area is painted in strips,
/// unless it is the one that was painted last and that was quick, as in an animation.
public class PacedPanel extends JPanel {
  private static final int STRIPS = 5;
  private static final long QUICK_NANOS = 20_000_000;

  private final Turns turns;
  private final Set<Rectangle> due = new HashSet<>();
  private Rectangle lastArea = new Rectangle();
  private long lastNanos;
  private boolean unfinished;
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
    lastArea = new Rectangle();
    revalidate();
    repaint();
  }

  /// Sets what runs whenever the whole panel has been painted.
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
    var area = new Rectangle(x, y, width, height);
    boolean quick = area.equals(lastArea) && lastNanos < QUICK_NANOS && due.isEmpty();
    lastArea = area;
    lastNanos = 0;
    int step = quick ? height : Math.ceilDiv(getHeight() + 1, STRIPS);
    for (int top = y; top < y + height; top += step) {
      var strip = new Rectangle(x, top, width, Math.min(step, y + height - top));
      if (due.add(strip)) {
        turns.add(() -> paintNow(strip));
      }
    }
    if (height >= getHeight()) {
      turns.add(onPainted);
    }
  }

  private void paintNow(Rectangle strip) {
    due.remove(strip);
    if (!unfinished) {
      everPainted = true;
      long start = System.nanoTime();
      super.paintImmediately(strip.x, strip.y, strip.width, strip.height);
      lastNanos += System.nanoTime() - start;
    }
  }
}
