package banjo.app.it;

import java.io.OutputStream;
import java.io.PrintStream;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/// Installs Caciocavallo's screen, which needs no display, before any test can touch AWT.
public final class VirtualScreen implements LauncherSessionListener {
  @Override
  public void launcherSessionOpened(LauncherSession session) {
    if (!Boolean.getBoolean("cacio")) {
      return;
    }
    PrintStream err = System.err;
    try {
      // Caciocavallo prints a harmless stack trace about a field that Java no longer has.
      System.setErr(new PrintStream(OutputStream.nullOutputStream()));
      Class.forName("com.github.caciocavallosilano.cacio.ctc.junit.CacioExtension");
      // Without a font path, registering a font reaches X11's native code and kills the JVM.
      Object fonts =
          Class.forName("sun.font.FontManagerFactory").getMethod("getInstance").invoke(null);
      var path = Class.forName("sun.font.SunFontManager").getDeclaredField("fontPath");
      path.setAccessible(true);
      path.set(fonts, "");
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    } finally {
      System.setErr(err);
    }
  }
}
