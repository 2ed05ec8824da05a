package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.SafeFile;
import banjo.tsume.game.Rulebook;
import banjo.tsume.notation.Spelling;
import banjo.tsume.notation.Stipulations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// The records of a folder, or of a file that holds many.
///
/// @param failures for each file that could not be read, its name and the cause
public record Anthology(List<Item> items, List<Text> failures) {
  private static final Messages MESSAGES = new Messages(Anthology.class);
  private static final int MAX_FILES = 50_000;
  private static final int MAX_DEPTH = 8;
  private static final int MAX_PLIES = 1_000_000;
  private static final Pattern NUMBER = Pattern.compile("\\d{1,12}");
  private static final Set<String> EXTENSIONS =
      Set.copyOf(Spelling.words("tsume kif kifu ki2 ki2u bod csa sfen usi jkf fmi fmo txt"));

  public Anthology {
    items = List.copyOf(items);
    failures = List.copyOf(failures);
  }

  /// One record.
  ///
  /// @param name its title, or else its file's name, with its place there if the file has several
  /// @param words all that it can be searched by
  public record Item(Path file, String name, Kifu kifu, String words) {}

  /// Reads a file, or every record under a folder. It stops early if the thread is interrupted.
  ///
  /// @throws Refusal if nothing at all can be read
  public static Anthology open(Path place, Rulebook rulebook) throws Refusal {
    if (!Files.isDirectory(place)) {
      return of(place, Records.read(place, rulebook), rulebook);
    }
    return open(files(place), place, rulebook, () -> {});
  }

  /// Reads these files, as [#open(Path, Rulebook)] reads those of a folder.
  ///
  /// @param place the folder from which failures name their files
  /// @param onFile is told as each file is begun
  public static Anthology open(List<Path> files, Path place, Rulebook rulebook, Runnable onFile)
      throws Refusal {
    var items = new ArrayList<Item>();
    var failures = new ArrayList<Text>();
    long plies = 0;
    for (Path file : files) {
      onFile.run();
      if (Thread.currentThread().isInterrupted()) {
        throw new Refusal(MESSAGES.get("folder.stopped"));
      }
      try {
        List<Kifu> records = Records.read(file, rulebook);
        items.addAll(of(file, records, rulebook).items());
        plies += records.stream().mapToLong(kifu -> kifu.root().size()).sum();
      } catch (Refusal refusal) {
        failures.add(Text.of("%s: %s").with(place.relativize(file), refusal.text()));
      }
      if (items.size() > MAX_FILES || plies > MAX_PLIES) {
        throw new Refusal(MESSAGES.get("limit.folder", MAX_FILES, MAX_PLIES));
      }
    }
    if (items.isEmpty()) {
      throw new Refusal(failures.getFirst());
    }
    return new Anthology(items, failures);
  }

  /// Records that came from one file, or from pasted text that goes by this name.
  public static Anthology of(Path file, List<Kifu> records, Rulebook rulebook) {
    var items = new ArrayList<Item>();
    String fileName = String.valueOf(file.getFileName());
    for (Kifu kifu : records) {
      String name = kifu.headers().title().lines().findFirst().orElse(kifu.headers().get("作品番号"));
      if (name.isEmpty()) {
        name = stem(file) + (records.size() > 1 ? " " + (items.size() + 1) : "");
      }
      Text asked = Stipulations.text(kifu.problem(), rulebook);
      String words =
          Stream.of(
                  Stream.of(name, fileName),
                  kifu.headers().all().values().stream(),
                  kifu.problem().stipulation().rules().stream(),
                  Stream.of(Locale.ENGLISH, Locale.JAPANESE, Locale.KOREAN).map(asked::in))
              .flatMap(texts -> texts)
              .collect(Collectors.joining(" "));
      items.add(new Item(file, name, kifu, Spelling.fold(words).toLowerCase(Locale.ROOT)));
    }
    return new Anthology(items, List.of());
  }

  /// A file's name without its extension.
  public static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  /// The files of records under a folder, with 2 before 10. There is at least one.
  public static List<Path> files(Path folder) throws Refusal {
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder.toRealPath(), MAX_DEPTH)) {
      Path real = folder.toRealPath();
      files =
          all.filter(file -> isRecord(file, real.relativize(file)))
              .limit(MAX_FILES + 1L)
              .map(file -> folder.resolve(real.relativize(file)))
              .toList();
    } catch (IOException e) {
      throw new Refusal(MESSAGES.get("folder.unreadable", folder, SafeFile.cause(e)), e);
    } catch (UncheckedIOException e) {
      Text cause = SafeFile.cause(Objects.requireNonNull(e.getCause()));
      throw new Refusal(MESSAGES.get("folder.unreadable", folder, cause), e);
    }
    if (files.isEmpty()) {
      throw new Refusal(MESSAGES.get("folder.empty", folder));
    }
    if (files.size() > MAX_FILES) {
      throw new Refusal(MESSAGES.get("limit.folder", MAX_FILES, MAX_PLIES));
    }
    record Keyed(String key, Path file) {}
    return files.stream()
        .map(file -> new Keyed(sortKey(file), file))
        .sorted(Comparator.comparing(Keyed::key).thenComparing(Keyed::file))
        .map(Keyed::file)
        .toList();
  }

  private static boolean isRecord(Path file, Path relative) {
    String name = relative.toString().toLowerCase(Locale.ROOT);
    for (Path part : relative) {
      if (part.toString().startsWith(".")) {
        return false;
      }
    }
    return EXTENSIONS.contains(name.substring(name.lastIndexOf('.') + 1))
        && Files.isRegularFile(file);
  }

  private static String sortKey(Path file) {
    return NUMBER
        .matcher(Spelling.fold(file.toString()).toLowerCase(Locale.ROOT))
        .replaceAll(number -> "0".repeat(12 - number.group().length()) + number.group());
  }
}
