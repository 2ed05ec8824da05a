package banjo.app.cli;

import banjo.api.variant.Host;
import banjo.api.variant.Terminal;
import banjo.app.host.ForwardingHost;
import java.nio.file.Path;
import java.util.List;

/// A plugin's host, with a way to print.
final class PluginTerminal extends ForwardingHost implements Terminal {
  private final Printer printer;

  PluginTerminal(Host host, Printer printer) {
    super(host);
    this.printer = printer;
  }

  @Override
  public void print(Report report) {
    printer.print(report);
  }

  @Override
  public int eachFile(List<Path> files, FileTask task) {
    return printer.eachFile(files, task);
  }
}
