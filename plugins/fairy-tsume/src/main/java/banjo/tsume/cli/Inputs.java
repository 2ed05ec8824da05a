package banjo.tsume.cli;

import banjo.api.text.Refusal;
import banjo.tsume.formats.Anthology;
import banjo.tsume.formats.Encoding;
import banjo.tsume.formats.Headers;
import banjo.tsume.formats.Kifu;
import banjo.tsume.formats.Records;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/// The files that a command line names, with each folder replaced by the files under it.
final class Inputs {
  private static final Path STANDARD_INPUT = Path.of("-");

  private final Rulebook rulebook;
  private final Locale locale;
  private final List<Path> files = new ArrayList<>();
  private final Map<Path, Path> folders = new HashMap<>();
  private final Map<Path, Refusal> failures = new HashMap<>();

  Inputs(Call call) {
    rulebook = Rulebook.of(call.terminal());
    locale = call.terminal().locale();
    for (Path named : call.files()) {
      if (Files.isDirectory(named)) {
        addFolder(named);
      } else {
        files.add(named);
      }
    }
  }

  private void addFolder(Path folder) {
    try {
      for (Path file : Anthology.files(folder)) {
        files.add(file);
        folders.put(file, folder);
      }
    } catch (Refusal failure) {
      files.add(folder);
      failures.put(folder, failure);
    }
  }

  Rulebook rulebook() {
    return rulebook;
  }

  List<Path> files() {
    return files;
  }

  /// A file's path within the folder that was named, or else its name alone.
  Path relative(Path file) {
    Path folder = folders.get(file);
    return folder == null ? Path.of(String.valueOf(file.getFileName())) : folder.relativize(file);
  }

  /// The records of one of the files, of which there is at least one.
  List<Kifu> read(Path file) throws Refusal, IOException {
    Refusal failure = failures.get(file);
    if (failure != null) {
      throw failure;
    }
    if (file.equals(STANDARD_INPUT)) {
      return Records.read(System.in.readNBytes(Encoding.MAX_BYTES + 1), rulebook);
    }
    if (!LessonFile.isLesson(file)) {
      return Records.read(file, rulebook);
    }
    return Records.some(LessonFile.read(file, rulebook).slides().stream().map(this::of).toList());
  }

  /// Only a problem's line is sure to have the sides moving in turn.
  private Kifu of(Slide slide) {
    Headers headers =
        Headers.NONE
            .with(Headers.TITLE, slide.title().in(locale))
            .with(Headers.AUTHOR, slide.credit().author())
            .with(Headers.SOURCE, slide.credit().source());
    boolean problem = slide.role() instanceof Role.Solve;
    return Kifu.of(headers, slide.problem(), problem ? List.of(slide.mainLine()) : List.of());
  }
}
