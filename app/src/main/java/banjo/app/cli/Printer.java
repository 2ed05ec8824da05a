package banjo.app.cli;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.SafeFile;
import banjo.api.variant.Terminal.FileTask;
import banjo.api.variant.Terminal.Report;
import banjo.app.host.Environment;
import banjo.app.plugins.Faults;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import picocli.CommandLine.ParameterException;

/// Prints results and failures, for people or as lines of JSON.
final class Printer {
  private static final Messages MESSAGES = new Messages(Printer.class);

  /// A title or a plugin's name must not be able to steer the terminal.
  private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\r\n\t]]");

  private final Environment environment;
  private final PrintWriter out;
  private final PrintWriter err;
  private boolean json;

  Printer(Environment environment, PrintWriter out, PrintWriter err) {
    this.environment = environment;
    this.out = out;
    this.err = err;
  }

  PrintWriter out() {
    return out;
  }

  PrintWriter err() {
    return err;
  }

  void useJson(boolean wanted) {
    json = wanted;
  }

  String say(Text text) {
    return text.in(environment.locale());
  }

  void print(Report report) {
    out.println(json ? JsonLine.of(report.fields()) : plain(report.text()));
  }

  int eachFile(List<Path> files, FileTask task) {
    int status = 0;
    for (Path file : files) {
      try {
        Report report = task.run(file);
        var fields = new LinkedHashMap<String, Object>(Map.of("file", file.toString()));
        fields.putAll(report.fields());
        print(new Report(fields, report.text()));
      } catch (ParameterException wrong) {
        throw wrong;
      } catch (Throwable fault) {
        fail(Optional.of(file), fault);
        status = 1;
      }
      if (out.checkError()) {
        return 1;
      }
    }
    return status;
  }

  void fail(Optional<Path> file, Throwable fault) {
    String message = say(explain(fault));
    if (json) {
      var fields = new LinkedHashMap<String, String>();
      file.ifPresent(path -> fields.put("file", path.toString()));
      fields.put("error", message);
      print(new Report(fields, message));
    } else {
      Optional<Path> unnamed = file.filter(f -> !message.contains(String.valueOf(f.getFileName())));
      warn(Text.of(unnamed.map(path -> path + ": ").orElse("") + message));
    }
  }

  void warn(Text text) {
    err.println("banjo: " + plain(say(text)));
  }

  /// Whether all results reached their reader, which a full disk or a closed pipe prevents.
  boolean finish() {
    boolean lost = out.checkError();
    if (lost) {
      warn(MESSAGES.get("outputLost"));
    }
    err.flush();
    return !lost;
  }

  private Text explain(Throwable fault) {
    return switch (fault) {
      case Refusal refusal -> refusal.text();
      case IOException e -> SafeFile.cause(e);
      case UncheckedIOException e -> explain(Objects.requireNonNull(e.getCause()));
      case OutOfMemoryError _ -> MESSAGES.get("memory");
      default ->
          environment
              .plugins()
              .culprit(fault)
              .map(plugin -> MESSAGES.get("fault.plugin", plugin, Faults.describe(fault)))
              .orElse(MESSAGES.get("fault.own", Faults.describe(fault)));
    };
  }

  private static String plain(String text) {
    return CONTROLS.matcher(text.stripTrailing()).replaceAll("\uFFFD");
  }
}
