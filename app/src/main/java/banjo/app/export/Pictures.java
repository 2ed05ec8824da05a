package banjo.app.export;

import banjo.api.scene.Scene;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.nio.file.Path;
import java.util.List;

/// Saves scenes as pictures.
public final class Pictures {
  private Pictures() {}

  /// Saves one picture.
  public static void save(Scene scene, boolean print, Path file) throws Refusal {
    throw new Refusal(Text.of("Pictures cannot be saved yet."));
  }

  /// Saves a PDF.
  public static void savePages(List<Scene> pages, boolean print, String title, Path file)
      throws Refusal {
    throw new Refusal(Text.of("Pictures cannot be saved yet."));
  }
}
