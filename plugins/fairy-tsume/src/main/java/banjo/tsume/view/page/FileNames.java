package banjo.tsume.view.page;

/// Suggests names for files.
public final class FileNames {
  private static final int LONGEST = 60;

  private FileNames() {}

  /// A title as a name that every system allows.
  ///
  /// @param extension with its dot
  public static String of(String title, String extension) {
    String name = title.replaceAll("[\\p{Cntrl}\\s<>:\"/\\\\|?*.]+", " ").strip();
    int end = name.offsetByCodePoints(0, Math.min(LONGEST, name.codePointCount(0, name.length())));
    return (name.isEmpty() ? "Banjo" : name.substring(0, end).strip()) + extension;
  }
}
