package banjo.tsume.view.show;

/// The menus that write records to a file or to the clipboard, in each format.
public record Exports(Desk desk) {
  private static final Messages MESSAGES = new Messages(Exports.class);

  /// The Export menu.
  ///
  /// @param title suggests the file's name
  public Action export(Supplier<Text> title, Function<Format, List<Kifu>> records) {
    return menu("export", "…", format -> save(format, title.get(), records.apply(format)));
  }

  Action copy(Function<Format, Kifu> record) {
    return menu("copyAs", "", format -> copy(format, record.apply(format)));
  }

  private Action menu(String id, String suffix, Consumer<Format> task) {
    Locale locale = desk.stage().locale();
    List<Action> items =
        Stream.of(Format.values())
            .map(format -> Widgets.action(id + "-" + format.id(), name(format).in(locale) + suffix, null, () -> task.accept(format)))
            .toList();
    return Widgets.submenu(id, MESSAGES.get(id).in(locale), items);
  }

  private static Text name(Format format) {
    return MESSAGES.get("format." + format);
  }

  private void copy(Format format, Kifu kifu) {
    Stage stage = desk.stage();
    Rulebook rulebook = desk.rulebook();
    var _ =
        stage.background(
            () -> format.text(kifu, rulebook),
            text -> {
              stage.copy(text);
              report(MESSAGES.get("copied", name(format)), format, List.of(kifu));
            });
  }

  /// Writes before it asks where to, so that a refusal comes first.
  private void save(Format format, Text title, List<Kifu> records) {
    Stage stage = desk.stage();
    Rulebook rulebook = desk.rulebook();
    //CR String name = FileNames.of(title.in(stage.locale()), "." + format.extension());
    String name = "x"; //NOCR
    var _ =
        stage.background(
            () -> format.bytes(records, rulebook),
            bytes -> stage.chooseSave(name).ifPresent(file -> write(file, bytes, format, records)));
  }

  private void write(Path file, byte[] bytes, Format format, List<Kifu> records) {
    var _ =
        desk.stage()
            .background(
                () -> {
                  SafeFile.write(file, bytes);
                  return MESSAGES.get("exported", file.getFileName());
                },
                done -> report(done, format, records));
  }

  private void report(Text done, Format format, List<Kifu> records) {
    Optional<Text> omission = records.stream().flatMap(kifu -> format.omission(kifu).stream()).findFirst();
    desk.stage().notice(omission.map(left -> MESSAGES.get("also", done, left)).orElse(done));
  }
}
