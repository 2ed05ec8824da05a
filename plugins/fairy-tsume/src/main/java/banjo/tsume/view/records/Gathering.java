package banjo.tsume.view.records;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.formats.Anthology;
import banjo.tsume.formats.Encoding;
import banjo.tsume.formats.Records;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.view.tour.Translations;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/// Reads files, folders and text, off the event thread.
final class Gathering {
  private static final Messages MESSAGES = new Messages(Gathering.class);
  private static final Pattern LESSON =
      Pattern.compile("(?im)(?:^|[{,])\\h*+\"?positions\"?\\h*+:");

  private final Rulebook rulebook;
  private final AtomicInteger done = new AtomicInteger();
  private volatile int total;

  Gathering(Rulebook rulebook) {
    this.rulebook = rulebook;
  }

  /// How many files have been begun. Any thread may ask.
  int done() {
    return done.get();
  }

  /// How many files there are, or 0 until that is known. Any thread may ask.
  int total() {
    return total;
  }

  static Text name(List<Path> chosen) {
    Path first = chosen.getFirst().toAbsolutePath().normalize();
    return chosen.size() > 1
        ? MESSAGES.get("files", chosen.size())
        : Text.of(Objects.requireNonNullElse(first.getFileName(), first).toString());
  }

  Haul pasted(String text, Text name) throws Refusal {
    return LESSON.matcher(text).find()
        ? new Haul.OneLesson(LessonFile.read(text, rulebook), null)
        : collection(name, Anthology.of(Path.of(""), Records.read(text, rulebook), rulebook));
  }

  Haul files(List<Path> chosen) throws Refusal {
    Path first = chosen.getFirst().toAbsolutePath();
    if (chosen.size() == 1 && !Files.isDirectory(first)) {
      return file(first, name(chosen));
    }
    var files = new ArrayList<Path>();
    for (Path path : chosen) {
      Path place = path.toAbsolutePath();
      files.addAll(Files.isDirectory(place) ? Anthology.files(place) : List.of(place));
    }
    total = files.size();
    Path folder = chosen.size() == 1 ? first : Objects.requireNonNullElse(first.getParent(), first);
    return collection(name(chosen), Anthology.open(files, folder, rulebook, done::incrementAndGet));
  }

  private Haul file(Path file, Text name) throws Refusal {
    String text = Encoding.text(file);
    try {
      return LessonFile.isLesson(file) || LESSON.matcher(text).find()
          ? new Haul.OneLesson(LessonFile.read(text, rulebook), file)
          : collection(name, Anthology.of(file, Records.read(text, rulebook), rulebook));
    } catch (Refusal refusal) {
      throw new Refusal(MESSAGES.get("inFile", name, refusal.text()), refusal);
    }
  }

  private Haul collection(Text name, Anthology anthology) {
    return new Haul.Collection(
        name,
        anthology.items().stream().map(item -> Listing.of(item, rulebook)).toList(),
        anthology.failures().stream().<Text>map(Translations::of).toList());
  }
}
