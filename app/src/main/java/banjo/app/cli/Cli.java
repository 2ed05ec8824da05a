package banjo.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Subcommand;
import banjo.app.host.Environment;
import banjo.app.plugins.Listing;
import banjo.app.plugins.Versions;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/// Runs one subcommand. Only the plugin that has it is started to parse the arguments.
public final class Cli {
  private static final Messages MESSAGES = new Messages(Cli.class);
  private static final String PLUGINS = "plugins";

  private final Environment environment;
  private final Printer printer;

  /// A command line that prints results to one writer and trouble to the other.
  public Cli(Environment environment, PrintWriter out, PrintWriter err) {
    this.environment = environment;
    this.printer = new Printer(environment, out, err);
  }

  /// A command line that prints in UTF-8, whatever the locale.
  public static Cli onStandardStreams(Environment environment) {
    return new Cli(environment, writer(FileDescriptor.out), writer(FileDescriptor.err));
  }

  /// Whether a word names a subcommand.
  public static boolean isCommand(String word, Environment environment) {
    return word.equals(PLUGINS) || word.equals("help") || owner(word, environment).isPresent();
  }

  /// Runs the subcommand that the arguments name.
  ///
  /// @return the exit status: 0, 1 for a failure, or 2 for wrong usage
  public int run(String... args) {
    if (args.length > 0 && args[0].equals("help")) {
      return run(
          Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new));
    }
    String word = Arrays.stream(args).filter(arg -> !arg.startsWith("-")).findFirst().orElse("");
    if (!word.equals(PLUGINS)) {
      environment.onNotice(printer::warn);
    }
    printer.useJson(Arrays.stream(args).takeWhile(a -> !a.equals("--")).anyMatch("--json"::equals));
    int status = execute(word, args);
    return printer.finish() ? status : ExitCode.SOFTWARE;
  }

  /// Says that the window cannot be opened, and gives the exit status.
  public int noDisplay() {
    printer.warn(MESSAGES.get("noDisplay"));
    return ExitCode.SOFTWARE;
  }

  private int execute(String word, String[] args) {
    try {
      ParseResult parsed = parser(word).parseArgs(args);
      List<CommandLine> chain = parsed.asCommandLineList();
      if (chain.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
        chain.getLast().usage(printer.out());
        return ExitCode.OK;
      }
      return new CommandLine.RunLast().execute(parsed);
    } catch (ParameterException wrong) {
      explain(wrong, word);
      return ExitCode.USAGE;
    } catch (Throwable fault) {
      Throwable cause = fault instanceof ExecutionException ? fault.getCause() : null;
      printer.fail(Optional.empty(), cause == null ? fault : cause);
      return ExitCode.SOFTWARE;
    }
  }

  private CommandLine parser(String word) throws Refusal {
    CommandSpec root = CommandSpec.create().name("banjo").version("Banjo " + Versions.API);
    root.usageMessage()
        .customSynopsis("banjo [FILE...]", "       banjo COMMAND [--json] [--help] ...")
        .description(printer.say(MESSAGES.get("banjo")));
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Prints the version.")
            .build());
    Optional<Listing> owner = owner(word, environment);
    if (word.equals(PLUGINS)) {
      root.addSubcommand(word, new CommandLine(new PluginsCommand(environment, printer)));
    } else if (owner.isPresent()) {
      root.addSubcommand(word, new CommandLine(command(owner.get().id(), word)));
    } else {
      listCommands(root);
    }
    var parser = new CommandLine(root);
    addCommonOptions(root);
    return parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(printer.out())
        .setErr(printer.err());
  }

  private Object command(String plugin, String word) throws Refusal {
    return environment.plugins().extensions(plugin, Subcommand.class).stream()
        .filter(subcommand -> subcommand.name().equals(word))
        .findFirst()
        .orElseThrow(() -> new Refusal(MESSAGES.get("undeclared", plugin, word)))
        .command(new PluginTerminal(environment.host(plugin), printer));
  }

  /// Adds the names and summaries alone, for the help and for suggestions.
  private void listCommands(CommandSpec root) {
    for (Listing listing : environment.plugins().jars()) {
      if (listing.running()) {
        listing
            .descriptor()
            .commands()
            .forEach((name, t) -> listCommand(root, name, printer.say(t)));
      }
    }
    listCommand(root, PLUGINS, printer.say(MESSAGES.get("plugins")));
  }

  private static void listCommand(CommandSpec root, String name, String summary) {
    if (!root.subcommands().containsKey(name)) {
      CommandSpec command = CommandSpec.create().name(name);
      command.usageMessage().description(summary.replace("%", "%%"));
      root.addSubcommand(name, command);
    }
  }

  private static void addCommonOptions(CommandSpec command) {
    if (command.findOption("--json") == null) {
      command.addOption(
          OptionSpec.builder("--json")
              .description("Prints one line of JSON for each result.")
              .build());
    }
    if (command.findOption("--help") == null) {
      command.addOption(
          OptionSpec.builder("-h", "--help")
              .usageHelp(true)
              .description("Prints this help.")
              .build());
    }
    command.subcommands().values().forEach(child -> addCommonOptions(child.getCommandSpec()));
  }

  private void explain(ParameterException wrong, String word) {
    CommandSpec command = wrong.getCommandLine().getCommandSpec();
    boolean unknown = command.parent() == null && !word.isEmpty() && !isCommand(word, environment);
    printer.warn(
        unknown ? MESSAGES.get("unknown", word) : Text.of(String.valueOf(wrong.getMessage())));
    if (command.subcommands().isEmpty()) {
      UnmatchedArgumentException.printSuggestions(wrong, printer.err());
    } else {
      String names = String.join(", ", command.subcommands().keySet());
      printer.err().println(printer.say(MESSAGES.get("commands", names)));
    }
    printer.err().println(printer.say(MESSAGES.get("seeHelp", command.qualifiedName())));
  }

  /// The jar that has a subcommand; one that is not running only if there is no other.
  private static Optional<Listing> owner(String word, Environment environment) {
    return environment.plugins().jars().stream()
        .filter(listing -> listing.descriptor().commands().containsKey(word))
        .min(Comparator.comparing(Listing::state));
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
  }
}
