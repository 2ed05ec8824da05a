package banjo.tsume.view.show;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.api.variant.SafeFile;
import banjo.api.variant.Stage;
import banjo.api.widget.Widgets;
import banjo.tsume.formats.Format;
import banjo.tsume.formats.Kifu;
import banjo.tsume.game.Rulebook;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.FileNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.Action;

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
            .map(format ->
                Widgets.action(
                    id + "-" + format.id(),
                    name(format).in(locale) + suffix,
                    null,
                    () -> task.accept(format)))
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
            () -> Map.entry(format.text(kifu, rulebook), warning(format, List.of(kifu), rulebook)),
            written -> {
              stage.copy(written.getKey());
              stage.notice(MESSAGES.get("copied", name(format), written.getValue()));
            });
  }

  /// Writes before it asks where to, so that a refusal comes first.
  private void save(Format format, Text title, List<Kifu> records) {
    Stage stage = desk.stage();
    Rulebook rulebook = desk.rulebook();
    String name = FileNames.of(title.in(stage.locale()), "." + format.extension());
    var _ =
        stage.background(
            () -> format.bytes(records, rulebook),
            bytes -> stage.chooseSave(name).ifPresent(file -> write(file, bytes, format, records)));
  }

  private void write(Path file, byte[] bytes, Format format, List<Kifu> records) {
    Rulebook rulebook = desk.rulebook();
    var _ =
        desk.stage()
            .background(
                () -> {
                  SafeFile.write(file, bytes);
                  return MESSAGES.get(
                      "exported", file.getFileName(), warning(format, records, rulebook));
                },
                desk.stage()::notice);
  }

  /// The first thing that is wrong with the records or that the format leaves out, if anything is.
  private static Text warning(Format format, List<Kifu> records, Rulebook rulebook) {
    return records.stream()
        .flatMap(kifu -> format.warnings(kifu, rulebook).stream())
        .findFirst()
        .orElse(Text.of(""));
  }
}
