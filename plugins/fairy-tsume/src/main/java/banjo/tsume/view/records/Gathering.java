package banjo.tsume.view.records;

/// Reads files, folders and text, off the event thread. It stops when its thread is interrupted.
final class Gathering {
  static final int MAX_FILES = 50_000;
  static final int MAX_MOVES = 2_000_000;
  static final int MAX_DEPTH = 16;

  private static final Messages MESSAGES = new Messages(Gathering.class);
  private static final Pattern LESSON = Pattern.compile("(?im)(?:^|[{,])\\h*+\"?positions\"?\\h*+:");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,12}");
  private static final Set<String> CLUTTER = Set.of("thumbs.db", "desktop.ini", "__macosx");

  private final Rulebook rulebook;
  private final List<Listing> listings = new ArrayList<>();
  private final List<Text> unread = new ArrayList<>();
  private final AtomicInteger done = new AtomicInteger();
  private volatile int total;
  private long moves;

  Gathering(Rulebook rulebook) {
    this.rulebook = rulebook;
  }

  /// How many files have been read. Any thread may ask.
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

  Haul text(String text, String name, @Nullable Path file) throws Refusal {
    if (isLesson(text, file)) {
      return new Haul.OneLesson(LessonFile.read(text, rulebook), file);
    }
    add(Records.read(text, rulebook), name);
    return new Haul.Collection(Text.of(name), listings, unread);
  }

  Haul files(List<Path> chosen) throws Refusal, InterruptedException {
    Path first = chosen.getFirst();
    if (chosen.size() == 1 && !Files.isDirectory(first)) {
      String text = Encoding.text(first);
      try {
        return text(text, fileName(first), first);
      } catch (Refusal refusal) {
        throw new Refusal(about(first, refusal.text()), refusal);
      }
    }
    var files = new ArrayList<Path>();
    for (Path path : chosen) {
      list(path, 0, files);
    }
    total = files.size();
    for (Path file : files) {
      stopIfInterrupted();
      read(file);
      done.incrementAndGet();
      if (moves > MAX_MOVES) {
        throw new Refusal(MESSAGES.get("tooManyMoves", MAX_MOVES));
      }
    }
    if (listings.isEmpty()) {
      throw new Refusal(
          unread.isEmpty()
              ? MESSAGES.get("nothing", name(chosen))
              : unread.size() == 1 ? unread.getFirst() : MESSAGES.get("nothingRead", unread.size(), unread.getFirst()));
    }
    return new Haul.Collection(name(chosen), listings, unread);
  }

  private void list(Path path, int depth, List<Path> files) throws Refusal, InterruptedException {
    stopIfInterrupted();
    if (!Files.isDirectory(path)) {
      files.add(path);
    } else if (depth > MAX_DEPTH) {
      unread.add(about(path, MESSAGES.get("tooDeep", MAX_DEPTH)));
    } else {
      for (Path child : children(path)) {
        list(child, depth + 1, files);
      }
    }
    if (files.size() > MAX_FILES) {
      throw new Refusal(MESSAGES.get("tooManyFiles", MAX_FILES));
    }
  }

  /// What a folder holds, in the order in which people number files. A link to a folder could lead
  /// in a circle, and is left out, as are the system's own files.
  private List<Path> children(Path folder) {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(path -> Files.isRegularFile(path) || Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
          .map(path -> Map.entry(fileName(path).toLowerCase(Locale.ROOT), path))
          .filter(named -> !named.getKey().startsWith(".") && !CLUTTER.contains(named.getKey()))
          .limit(MAX_FILES + 1)
          .map(named -> Map.entry(padded(named.getKey()), named.getValue()))
          .sorted(Map.Entry.comparingByKey())
          .map(Map.Entry::getValue)
          .toList();
    } catch (IOException e) {
      unread.add(about(folder, SafeFile.cause(e)));
    } catch (UncheckedIOException e) {
      unread.add(about(folder, SafeFile.cause(Objects.requireNonNull(e.getCause()))));
    }
    return List.of();
  }

  private static String padded(String name) {
    return NUMBER.matcher(Spelling.fold(name)).replaceAll(number -> "0".repeat(12 - number.group().length()) + number.group());
  }

  private void read(Path file) {
    try {
      String text = Encoding.text(file);
      if (isLesson(text, file)) {
        throw new Refusal(MESSAGES.get("isLesson"));
      }
      add(Records.read(text, rulebook), fileName(file));
    } catch (Refusal refusal) {
      unread.add(about(file, refusal.text()));
    }
  }

  private void add(List<Kifu> records, String name) {
    for (int i = 0; i < records.size(); i++) {
      Kifu kifu = records.get(i);
      moves += kifu.end().number();
      listings.add(Listing.of(kifu, records.size() == 1 ? name : name + " #" + (i + 1), rulebook));
    }
  }

  private static boolean isLesson(String text, @Nullable Path file) {
    return LESSON.matcher(text).find() || (file != null && LessonFile.isLesson(file));
  }

  private static Text about(Path file, Text cause) {
    return Translations.of(MESSAGES.get("inFile", fileName(file), cause));
  }

  private static String fileName(Path file) {
    return Objects.requireNonNullElse(file.getFileName(), file).toString();
  }

  private static void stopIfInterrupted() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }
}
