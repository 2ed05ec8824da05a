package banjo.alkkagi.cli;

import banjo.api.variant.Subcommand;
import banjo.api.variant.Terminal;
import org.pf4j.Extension;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/// `banjo alkkagi`, the group of `replay` and `match`.
@Extension
public final class AlkkagiCommand implements Subcommand {
  @Override
  public String name() {
    return "alkkagi";
  }

  @Override
  public Object command(Terminal terminal) {
    CommandSpec group = CommandSpec.create().name(name());
    group.usageMessage().description("Replays Alkkagi records, or lets the computer play itself.");
    return group
        .addSubcommand("replay", new CommandLine(new ReplayCommand(terminal)))
        .addSubcommand("match", new CommandLine(new MatchCommand(terminal)));
  }
}
