package banjo.tsume.classroom.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.text.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LockerTest {
  private static final Locker.Work WORK =
      new Locker.Work("title: 金\n", Product.LESSON, Optional.empty(), Optional.empty());

  @TempDir Path home;

  @Test
  void workIsOfferedOnlyOnceItsEditorIsGone() throws Refusal {
    try (var locker = Locker.in(home)) {
      locker.keep(1, WORK);
      assertThat(Locker.abandoned(home)).isEmpty();
    }
    try (Locker found = Locker.abandoned(home).getFirst()) {
      assertThat(found.work()).isEqualTo(WORK);
      found.keep(0, null);
    }
    assertThat(home.resolve("unsaved")).isEmptyDirectory();
  }

  @Test
  void aLateWriteDoesNotBringSavedWorkBack() throws Refusal {
    try (var locker = Locker.in(home)) {
      locker.keep(2, null);
      locker.keep(1, WORK);
    }
    assertThat(Locker.abandoned(home)).isEmpty();
  }

  @Test
  void workFromANewerBanjoIsRefusedAndKept() throws Exception {
    Path draft =
        Files.writeString(
            Files.createDirectory(home.resolve("unsaved")).resolve("a.draft"), "format=2");
    try (Locker found = Locker.abandoned(home).getFirst()) {
      assertThatThrownBy(found::work).hasMessageContaining("newer");
    }
    assertThat(draft).hasContent("format=2");
  }
}
