package banjo.app.shell;

import banjo.app.host.Settings;
import banjo.app.present.Display;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import javax.swing.JFrame;

/// Keeps the window's place from one run to the next, and keeps the window on a screen.
final class WindowPlace extends ComponentAdapter {
  private static final Dimension FIRST_SIZE = new Dimension(1360, 900);
  private static final Dimension LEAST_SIZE = new Dimension(640, 480);

  private final JFrame frame;
  private final Settings settings;

  WindowPlace(JFrame frame, Settings settings) {
    this.frame = frame;
    this.settings = settings;
  }

  /// Puts the window where it was. As its listener, this then stores every move.
  void restore() {
    List<Rectangle> screens = screens();
    Rectangle wanted =
        settings
            .get("window")
            .filter(stored -> stored.matches("-?\\d{1,6}( -?\\d{1,6}){3}"))
            .map(stored ->
                Arrays.stream(stored.split(" ", -1)).mapToInt(Integer::parseInt).toArray())
            .map(n -> new Rectangle(n[0], n[1], n[2], n[3]))
            .orElseGet(() -> centred(screens.getFirst()));
    frame.setMinimumSize(LEAST_SIZE);
    frame.setBounds(onScreen(wanted, screens));
    if (settings.get("maximised").filter("true"::equals).isPresent()) {
      frame.setExtendedState(Frame.MAXIMIZED_BOTH);
    }
  }

  /// Brings the window back if its screen has gone.
  void rescue() {
    List<Rectangle> screens = screens();
    if (screens.stream().noneMatch(frame.getBounds()::intersects)) {
      frame.setBounds(onScreen(frame.getBounds(), screens));
    }
  }

  /// The nearest bounds that lie wholly on the screen that holds most of them.
  static Rectangle onScreen(Rectangle wanted, List<Rectangle> screens) {
    Rectangle screen =
        screens.stream()
            .max(Comparator.comparingLong(other -> area(other.intersection(wanted))))
            .orElse(wanted);
    int width = Math.min(Math.max(wanted.width, LEAST_SIZE.width), screen.width);
    int height = Math.min(Math.max(wanted.height, LEAST_SIZE.height), screen.height);
    return new Rectangle(
        Math.clamp(wanted.x, screen.x, screen.x + screen.width - width),
        Math.clamp(wanted.y, screen.y, screen.y + screen.height - height),
        width,
        height);
  }

  @Override
  public void componentMoved(ComponentEvent event) {
    store();
  }

  @Override
  public void componentResized(ComponentEvent event) {
    store();
  }

  void store() {
    boolean maximised = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) != 0;
    settings.put("maximised", Boolean.toString(maximised));
    if (!maximised) {
      Rectangle at = frame.getBounds();
      settings.put("window", at.x + " " + at.y + " " + at.width + " " + at.height);
    }
  }

  private static List<Rectangle> screens() {
    return Display.all().stream().map(Display::usable).toList();
  }

  private static Rectangle centred(Rectangle screen) {
    var bounds = new Rectangle(FIRST_SIZE);
    bounds.setLocation(
        screen.x + (screen.width - bounds.width) / 2,
        screen.y + (screen.height - bounds.height) / 2);
    return bounds;
  }

  private static long area(Rectangle rectangle) {
    return rectangle.isEmpty() ? 0 : (long) rectangle.width * rectangle.height;
  }
}
