package sun.java2d;

import sun.awt.image.SunVolatileImage;
import sun.awt.image.VolatileSurfaceManager;

/// Caciocavallo extends this class, which Java 25 no longer has.
public abstract class SurfaceManagerFactory {
  public static void setInstance(SurfaceManagerFactory factory) {}

  public abstract VolatileSurfaceManager createVolatileManager(
      SunVolatileImage image, Object context);
}
