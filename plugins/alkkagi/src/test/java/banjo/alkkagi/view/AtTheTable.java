package banjo.alkkagi.view;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// Gives each test a fresh visit, at the title screen.
abstract class AtTheTable {
  @TempDir Path folder;
  Table table;

  @BeforeEach
  void sitDown() {
    table = new Table(folder);
  }

  @AfterEach
  void getUp() {
    table.close();
  }
}
