package banjo.app.it.shell;

import banjo.app.it.App;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// `-Dbanjo.pictures=FOLDER` also saves a picture of each screen.
class TourIT {
  @ParameterizedTest
  @CsvSource({
    "en, light, 100, 0 0 1024 740",
    "ja, dark, 125, 0 0 1280 900",
    "ja, light, 100, 0 0 1024 740",
    "ko, light, 100, 0 0 1024 740",
    "en, dark, 200, 0 0 1920 1080",
    "ko, contrast, 200, 0 0 1920 1080"
  })
  void onEveryScreenNothingIsCutOffAndEveryControlIsAccessible(
      String language, String theme, String zoom, String window, @TempDir Path home)
      throws IOException {
    var settings =
        Map.of(
            "language",
            language,
            "theme",
            theme,
            "zoom",
            zoom,
            "window",
            window,
            "motion",
            "reduced");
    var softly = new SoftAssertions();
    String pictures = System.getProperty("banjo.pictures");
    try (var app = App.start(home, settings)) {
      app.attach(app.window().target().getBounds());
      new Tour(
              app,
              home,
              screen -> {
                softly.assertThat(app.cutOff()).as("cut off in %s", screen).isEmpty();
                softly.assertThat(app.inaccessible()).as("inaccessible in %s", screen).isEmpty();
                if (pictures != null) {
                  new Camera(app).save(Path.of(pictures, language + "-" + screen + ".png"));
                }
              })
          .walk();
      softly.assertAll();
    }
  }
}
