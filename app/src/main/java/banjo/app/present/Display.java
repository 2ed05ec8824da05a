package banjo.app.present;

import banjo.app.pace.PacedPanel;
import banjo.app.pace.Turns;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;

/// One of the computer's screens.
///
/// @param device the device, or null for an area that only stands in for one
public record Display(Rectangle bounds, @Nullable GraphicsDevice device) {
  /// The screens that are attached now, the main one first.
  public static List<Display> all() {
    var environment = GraphicsEnvironment.getLocalGraphicsEnvironment();
    return Arrays.stream(environment.getScreenDevices())
        .sorted(
            Comparator.comparing(device -> !device.equals(environment.getDefaultScreenDevice())))
        .map(device -> new Display(device.getDefaultConfiguration().getBounds(), device))
        .toList();
  }

  /// The part that the desktop's own bars leave free.
  public Rectangle usable() {
    return device == null
        ? bounds
        : FlatUIUtils.subtractInsets(
            bounds, Toolkit.getDefaultToolkit().getScreenInsets(device.getDefaultConfiguration()));
  }

  /// Opens a window that covers this screen. It is made for the screen, and so has its scale.
  JFrame cover(String name, JComponent content) {
    GraphicsConfiguration configuration = device == null ? null : device.getDefaultConfiguration();
    var frame = new JFrame("Banjo", configuration);
    frame.setName(name);
    frame.setUndecorated(true);
    frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
    frame.setContentPane(new PacedPanel(new Turns()));
    frame.add(content);
    frame.setBounds(bounds);
    frame.setVisible(true);
    // Elsewhere, exclusive full screen hides dialogs and ends when another window takes the focus.
    if (device != null && SystemInfo.isLinux && device.isFullScreenSupported()) {
      device.setFullScreenWindow(frame);
    }
    return frame;
  }
}
