package banjo.app.cli;

import static java.util.stream.Collectors.joining;

import banjo.api.authoring.Checker.Finding;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Terminal.Report;
import banjo.app.host.Environment;
import banjo.app.plugins.Candidate;
import banjo.app.plugins.Descriptor;
import banjo.app.plugins.Installer;
import banjo.app.plugins.Listing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/// `banjo plugins`.
@Command(name = "plugins", description = "Lists, installs, checks and creates plugins.")
final class PluginsCommand {
  private static final Messages MESSAGES = new Messages(PluginsCommand.class);

  private final Environment environment;
  private final Printer printer;
  private final Installer installer;

  PluginsCommand(Environment environment, Printer printer) {
    this.environment = environment;
    this.printer = printer;
    this.installer = new Installer(environment.plugins());
  }

  @Command(description = "Lists each plugin and pack, with the reason if it is not running.")
  int list() {
    List<Listing> all = environment.plugins().all();
    int width = all.stream().mapToInt(listing -> listing.id().length()).max().orElse(1);
    for (Listing listing : all) {
      String line =
          String.format(
              "%-" + width + "s  %-7s  %s",
              listing.id(),
              listing.descriptor().version(),
              printer.say(MESSAGES.get("state." + state(listing))));
      String reason = listing.reason().map(why -> "  " + printer.say(why)).orElse("");
      printer.print(new Report(fields(listing), line + reason));
    }
    return 0;
  }

  @Command(
      description = {
        "Installs or upgrades jars and packs, or an extra by its id.",
        "A jar is a program that runs with your rights. Install only what you trust."
      })
  int install(@Parameters(paramLabel = "FILE", arity = "1..*") List<Path> files) {
    return printer.eachFile(
        files,
        file -> {
          Candidate candidate = installer.inspect(fileOrExtra(file));
          Listing listing = installer.install(candidate);
          SequencedMap<String, Object> fields = fields(listing);
          fields.put("sha256", candidate.sha256());
          Text done = MESSAGES.get("installed", listing.id(), listing.descriptor().version());
          return new Report(fields, printer.say(done));
        });
  }

  @Command(description = "Removes installed plugins.")
  int remove(@Parameters(paramLabel = "ID", arity = "1..*") List<String> ids) {
    return eachId(
        ids,
        "removed",
        id -> {
          installer.remove(id);
          var fields = new LinkedHashMap<String, Object>(Map.of("id", id));
          fields.put("state", "removed");
          return fields;
        });
  }

  @Command(description = "Switches plugins on.")
  int enable(@Parameters(paramLabel = "ID", arity = "1..*") List<String> ids) {
    return eachId(ids, "enabled", id -> fields(installer.enable(id)));
  }

  @Command(description = "Switches plugins off, and keeps their files.")
  int disable(@Parameters(paramLabel = "ID", arity = "1..*") List<String> ids) {
    return eachId(ids, "disabled", id -> fields(installer.disable(id)));
  }

  @Command(description = "Runs and tests jars or packs without installing them.")
  int check(@Parameters(paramLabel = "FILE", arity = "1..*") List<Path> files) {
    var failures = new ArrayList<Finding>();
    int status =
        printer.eachFile(
            files,
            file -> {
              List<Finding> findings = installer.check(fileOrExtra(file));
              findings.stream().filter(finding -> !finding.passed()).forEach(failures::add);
              return report(findings);
            });
    return failures.isEmpty() ? status : 1;
  }

  @Command(name = "new", description = "Writes a Maven project with a rule, a lesson and a test.")
  int create(@Parameters(paramLabel = "NAME") Path folder) throws Refusal {
    String id = NewProject.write(environment, folder);
    var fields = new LinkedHashMap<String, Object>(Map.of("id", id));
    fields.put("output", folder.toString());
    printer.print(new Report(fields, printer.say(MESSAGES.get("created", folder, id))));
    return 0;
  }

  private Path fileOrExtra(Path name) {
    Path extra = environment.folders().installation().resolve("extras").resolve(name + ".jar");
    return !Files.isRegularFile(name) && name.getNameCount() == 1 && Files.exists(extra)
        ? extra
        : name;
  }

  private int eachId(List<String> ids, String message, Change change) {
    int status = 0;
    for (String id : ids) {
      try {
        printer.print(new Report(change.make(id), printer.say(MESSAGES.get(message, id))));
      } catch (Refusal refusal) {
        printer.fail(Optional.empty(), refusal);
        status = 1;
      }
    }
    return status;
  }

  private Report report(List<Finding> findings) {
    List<String> failures = texts(findings, false);
    var fields = new LinkedHashMap<String, Object>(Map.of("passed", failures.isEmpty()));
    fields.put("checks", texts(findings, true));
    if (!failures.isEmpty()) {
      fields.put("error", String.join("\n", failures));
    }
    String text =
        findings.stream()
            .map(f -> (f.passed() ? "ok    " : "FAIL  ") + printer.say(f.text()).indent(6).strip())
            .collect(joining("\n"));
    return new Report(fields, text);
  }

  private List<String> texts(List<Finding> findings, boolean passed) {
    return findings.stream()
        .filter(finding -> finding.passed() == passed)
        .map(finding -> printer.say(finding.text()))
        .toList();
  }

  private SequencedMap<String, Object> fields(Listing listing) {
    Descriptor descriptor = listing.descriptor();
    var fields = new LinkedHashMap<String, Object>();
    fields.put("id", descriptor.id());
    fields.put("version", descriptor.version());
    fields.put("state", state(listing));
    listing.reason().ifPresent(reason -> fields.put("reason", printer.say(reason)));
    fields.put("name", printer.say(descriptor.name()));
    fields.put("author", descriptor.author());
    fields.put("bundled", listing.bundled());
    fields.put("rules", List.copyOf(descriptor.rules().keySet()));
    fields.put("path", listing.file().toString());
    return fields;
  }

  private static String state(Listing listing) {
    return listing.state().name().toLowerCase(Locale.ROOT);
  }

  /// A change to one plugin, which gives the fields to print.
  private interface Change {
    SequencedMap<String, Object> make(String id) throws Refusal;
  }
}
