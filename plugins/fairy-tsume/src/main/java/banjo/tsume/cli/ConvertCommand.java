package banjo.tsume.cli;

import banjo.api.variant.Subcommand;
import banjo.api.variant.Terminal;
import banjo.tsume.formats.Format;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.pf4j.Extension;
import picocli.CommandLine.TypeConversionException;

/// `banjo convert`: each file in another format.
@Extension
public final class ConvertCommand implements Subcommand {
  @Override
  public String name() {
    return "convert";
  }

  @Override
  public Object command(Terminal terminal) {
    return Call.command(
        terminal,
        "Writes problems and games in another format.",
        call -> new Conversion(call).run(),
        Call.option("--to", "FORMAT", "One of " + ids() + ".", ConvertCommand::format)
            .required(true)
            .build(),
        Call.option(
                "-o",
                "OUT",
                "Writes to this file, or into this folder, instead of printing.",
                text -> text)
            .names("-o", "--output")
            .build(),
        Call.fileArguments());
  }

  private static String ids() {
    return Arrays.stream(Format.values()).map(Format::id).collect(Collectors.joining(", "));
  }

  private static Format format(String typed) {
    for (Format format : Format.values()) {
      if (format.id().equalsIgnoreCase(typed)) {
        return format;
      }
    }
    throw new TypeConversionException("'" + typed + "' is not one of " + ids());
  }
}
