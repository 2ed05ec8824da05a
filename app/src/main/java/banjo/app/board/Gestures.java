package banjo.app.board;

import banjo.api.scene.Point;
import banjo.api.variant.Input;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/// Turns a panel's mouse and key events into input for its board.
final class Gestures extends MouseAdapter {
  private final BoardPanel panel;
  private final LiveBoard board;
  private boolean pressed;
  private @Nullable Point drawingFrom;

  Gestures(BoardPanel panel, LiveBoard board) {
    this.panel = panel;
    this.board = board;
  }

  void listen() {
    panel.addMouseListener(this);
    panel.addMouseMotionListener(this);
    panel.addMouseWheelListener(this);
    panel.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            boolean command = event.isControlDown() || event.isAltDown() || event.isMetaDown();
            if (!command && board.input(new Input.Key(event.getKeyCode(), event.isShiftDown()))) {
              event.consume();
            }
          }
        });
    panel.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            if (event.isTemporary()) {
              cancel();
            }
          }
        });
  }

  /// Ends whatever drag is under way, without its effect.
  void cancel() {
    drawingFrom = null;
    board.sketch(null);
    if (pressed) {
      pressed = false;
      board.input(new Input.Cancel());
    }
  }

  @Override
  public void mousePressed(MouseEvent event) {
    panel.requestFocusInWindow();
    if (pressed || drawingFrom != null) {
      cancel();
    } else if (SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger()) {
      drawingFrom = at(event);
    } else if (event.getButton() == MouseEvent.BUTTON1) {
      pressed = true;
      board.input(new Input.Press(at(event)));
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    if (pressed) {
      board.input(new Input.Drag(at(event)));
    } else if (drawingFrom != null) {
      board.sketch(new Input.Draw(drawingFrom, at(event)));
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    Point from = drawingFrom;
    if (pressed) {
      pressed = false;
      board.input(new Input.Release(at(event)));
    } else if (from != null) {
      cancel();
      board.input(new Input.Draw(from, at(event)));
    }
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    board.input(new Input.Hover(at(event)));
  }

  @Override
  public void mouseExited(MouseEvent event) {
    if (!pressed && drawingFrom == null) {
      mouseMoved(event);
    }
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    board.input(new Input.Scroll(event.getPreciseWheelRotation()));
  }

  private Point at(MouseEvent event) {
    return panel.toBoard(event.getPoint());
  }
}
