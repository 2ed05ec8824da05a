package banjo.app.shell;

import com.formdev.flatlaf.FlatLightLaf;

/// The high-contrast theme. FlatLaf finds its properties file by the name of this class.
final class ContrastLaf extends FlatLightLaf {}
