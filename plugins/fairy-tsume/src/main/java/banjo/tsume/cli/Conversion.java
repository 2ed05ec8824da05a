package banjo.tsume.cli;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.SafeFile;
import banjo.api.variant.Terminal.Report;
import banjo.tsume.formats.Anthology;
import banjo.tsume.formats.Format;
import banjo.tsume.formats.Kifu;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// One run of `banjo convert`. It never replaces a file that it reads or has just written.
final class Conversion {
  private static final Messages MESSAGES = new Messages(Conversion.class);

  private enum Target {
    TERMINAL,
    FILE,
    /// One file for the records of all the inputs.
    COLLECTION,
    FOLDER
  }

  private final Call call;
  private final Inputs inputs;
  private final Format format;
  private final Path out;
  private final Target target;
  private final Set<Path> sources = new HashSet<>();
  private final Map<String, Path> sourceOfOutput = new HashMap<>();
  private final List<String> collected = new ArrayList<>();
  private boolean printed;

  Conversion(Call call) {
    this.call = call;
    inputs = new Inputs(call);
    format = call.value("--to", Format.class).orElseThrow();
    String named = call.value("-o", String.class).orElse(null);
    out = Path.of(named == null ? "" : named);
    target = target(named);
  }

  private Target target(@Nullable String named) {
    if (named == null || named.equals("-")) {
      return Target.TERMINAL;
    }
    if (Files.isDirectory(out) || named.endsWith("/") || named.endsWith(File.separator)) {
      return Target.FOLDER;
    }
    if (call.files().size() == 1 && inputs.files().equals(call.files())) {
      return Target.FILE;
    }
    boolean file = Files.exists(out) || String.valueOf(out.getFileName()).contains(".");
    return file ? Target.COLLECTION : Target.FOLDER;
  }

  /// Gives the exit status.
  int run() throws Refusal {
    if (target != Target.TERMINAL) {
      inputs.files().forEach(file -> sources.add(real(file)));
    }
    int status = call.terminal().eachFile(inputs.files(), this::convert);
    if (target == Target.COLLECTION && status == 0) {
      SafeFile.write(out, format.encode(format.join(collected)));
    } else if (target == Target.COLLECTION) {
      call.warn(MESSAGES.get("convert.unwritten", out));
    }
    return status;
  }

  private Report convert(Path file) throws Refusal, IOException {
    var texts = new ArrayList<String>();
    var warnings = new LinkedHashSet<String>();
    for (Kifu kifu : inputs.read(file)) {
      texts.add(format.text(kifu, inputs.rulebook()));
      format.warnings(kifu, inputs.rulebook()).forEach(text -> warnings.add(call.say(text)));
    }
    String text = texts.size() == 1 ? texts.getFirst() : format.join(texts);
    var fields = new LinkedHashMap<String, Object>(Map.of("text", text));
    String words = printed ? format.separator() + text : text;
    if (target != Target.TERMINAL) {
      Path output = write(file, texts);
      fields.put("output", output.toString());
      words = file + " → " + output;
    }
    if (!warnings.isEmpty()) {
      fields.put("warnings", List.copyOf(warnings));
      if (call.isForPeople()) {
        warnings.forEach(warning -> call.warn(Text.of(file + ": " + warning)));
      }
    }

    printed = true;
    return new Report(fields, words);
  }

  private Path write(Path file, List<String> texts) throws Refusal {
    Path output = out;
    if (target == Target.FOLDER) {
      String name = Anthology.stem(file) + "." + format.extension();
      output = out.resolve(inputs.relative(file).resolveSibling(name));
    }
    if (output.toFile().exists() && sources.contains(real(output))) {
      throw new Refusal(MESSAGES.get("convert.source", output));
    }
    byte[] bytes = format.encode(format.join(texts));
    if (target == Target.COLLECTION) {
      collected.addAll(texts);
      return output;
    }
    // Windows and macOS take names that differ only in case for one file.
    Path rival = sourceOfOutput.putIfAbsent(output.toString().toLowerCase(Locale.ROOT), file);
    if (rival != null && !rival.equals(file)) {
      throw new Refusal(MESSAGES.get("convert.twice", output, rival, file));
    }
    if (!holds(output, bytes)) {
      SafeFile.write(output, bytes);
    }
    return output;
  }

  private static boolean holds(Path file, byte[] bytes) {
    try {
      return file.toFile().length() == bytes.length
          && Arrays.equals(Files.readAllBytes(file), bytes);
    } catch (IOException _) {
      return false;
    }
  }

  private static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException _) {
      return file.toAbsolutePath().normalize();
    }
  }
}
