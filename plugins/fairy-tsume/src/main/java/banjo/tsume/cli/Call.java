package banjo.tsume.cli;

import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.TypeConversionException;

/// One run of a subcommand, with its arguments. They are declared in code, since picocli takes
/// longer to read annotations than the solver takes over a short problem.
final class Call implements Callable<Integer> {
  private final Terminal terminal;
  private final Body body;
  private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);

  /// What a subcommand does.
  @FunctionalInterface
  interface Body {
    /// Gives the exit status.
    int run(Call call) throws Refusal;
  }

  private Call(Terminal terminal, Body body) {
    this.terminal = terminal;
    this.body = body;
  }

  static CommandSpec command(Terminal terminal, String summary, Body body, ArgSpec... arguments) {
    CommandSpec spec = new Call(terminal, body).spec;
    spec.usageMessage().description(summary).sortOptions(false);
    for (ArgSpec argument : arguments) {
      spec.add(argument);
    }
    return spec;
  }

  static ArgSpec fileArguments() {
    return PositionalParamSpec.builder()
        .paramLabel("FILE")
        .arity("1..*")
        .required(true)
        .type(List.class)
        .auxiliaryTypes(Path.class)
        .description("Problems or games in any format, folders of them, or - for standard input.")
        .build();
  }

  static OptionSpec.Builder option(
      String name, String label, String description, ITypeConverter<?> converter) {
    return OptionSpec.builder(name)
        .paramLabel(label)
        .description(description)
        .type(Object.class)
        .arity("1")
        .converters(converter);
  }

  static ITypeConverter<Integer> between(int least, int most) {
    return typed -> {
      long number = typed.matches("\\d{1,10}") ? Long.parseLong(typed) : -1;
      if (number < least || number > most) {
        throw new TypeConversionException(
            "'" + typed + "' is not a whole number from " + least + " to " + most);
      }
      return (int) number;
    };
  }

  @Override
  public Integer call() throws Refusal {
    return body.run(this);
  }

  Terminal terminal() {
    return terminal;
  }

  /// An option's value, if it was given.
  <T> Optional<T> value(String option, Class<T> type) {
    return Optional.ofNullable(type.cast(spec.findOption(option).getValue()));
  }

  List<Path> files() {
    return spec.positionalParameters().getFirst().getValue();
  }

  /// Whether the output is for people, so that words are worth working out.
  boolean isForPeople() {
    return !spec.commandLine().getParseResult().hasMatchedOption("--json");
  }

  String say(Text text) {
    return text.in(terminal.locale());
  }

  /// Prints on standard error, which keeps a remark out of redirected results.
  void warn(Text text) {
    spec.commandLine().getErr().println("banjo: " + say(text).replaceAll("\\p{Cc}", " "));
  }
}
