package banjo.app;

import banjo.app.cli.Cli;
import banjo.app.host.Environment;
import banjo.app.shell.Startup;
import java.awt.AWTError;
import java.awt.HeadlessException;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;

/// Opens the window, with any files that are named, or runs a subcommand.
public final class Main {
  private Main() {}

  /// Starts Banjo.
  public static void main(String[] args) {
    Environment environment = Environment.ofThisUser();
    if (!wantsWindow(args, environment)) {
      System.setProperty("java.awt.headless", "true");
      int status = Cli.onStandardStreams(environment).run(args);
      environment.close();
      System.exit(status);
    }
    Runtime.getRuntime().addShutdownHook(new Thread(environment.settings()::flush));
    try {
      Startup.launch(environment, Arrays.stream(args).map(Path::of).toList());
    } catch (HeadlessException | AWTError _) {
      System.exit(Cli.onStandardStreams(environment).noDisplay());
    }
  }

  /// A folder that happens to be called `plugins` or `solve` must not hide the subcommand.
  private static boolean wantsWindow(String[] args, Environment environment) {
    return args.length == 0
        || (Arrays.stream(args).allMatch(arg -> new File(arg).exists())
            && !Cli.isCommand(args[0], environment));
  }
}
