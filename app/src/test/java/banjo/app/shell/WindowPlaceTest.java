package banjo.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindowPlaceTest {
  private static final Rectangle LAPTOP = new Rectangle(0, 0, 1024, 768);
  private static final Rectangle PROJECTOR = new Rectangle(1024, 0, 1920, 1080);
  private static final Rectangle ON_PROJECTOR = new Rectangle(1200, 100, 1360, 900);

  @Test
  void aWindowStaysOnAScreenThatIsStillThere() {
    assertThat(WindowPlace.onScreen(ON_PROJECTOR, List.of(LAPTOP, PROJECTOR)))
        .isEqualTo(ON_PROJECTOR);
  }

  @Test
  void aWindowWhoseScreenHasGoneShrinksOntoTheMainOne() {
    assertThat(WindowPlace.onScreen(ON_PROJECTOR, List.of(LAPTOP))).isEqualTo(LAPTOP);
  }

  @Test
  void aStoredSizeOfNothingGivesAUsableWindow() {
    assertThat(WindowPlace.onScreen(new Rectangle(-5, 20, 0, -1), List.of(LAPTOP)))
        .isEqualTo(new Rectangle(0, 20, 640, 480));
  }
}
