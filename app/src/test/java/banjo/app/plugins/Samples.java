package banjo.app.plugins;

import banjo.api.authoring.PackLoader;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import banjo.api.variant.SafeFile;
import banjo.api.variant.Subcommand;
import banjo.api.variant.Terminal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import org.pf4j.ExtensionPoint;
import org.pf4j.Plugin;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/// The classes that [SampleJar] packs. A plugin's loader looks in its jar first, so it defines its
/// own copy of each.
public final class Samples {
  private Samples() {}

  /// An extension point that no real plugin knows.
  public interface Greeter extends ExtensionPoint {
    String greet();
  }

  /// Greets with a resource, read through a URL.
  public static final class Hello implements Greeter {
    @Override
    public String greet() {
      try (var in = getClass().getResource("/greeting.txt").openStream()) {
        return new String(in.readAllBytes(), StandardCharsets.UTF_8);
      } catch (IOException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /// Throws inside a hook.
  public static final class Rude implements Greeter {
    @Override
    public String greet() {
      throw new IllegalStateException("not today");
    }
  }

  /// Throws as it is made.
  public static final class Stillborn implements ExtensionPoint {
    public Stillborn() {
      throw new IllegalStateException("cannot be made");
    }
  }

  /// Throws as it starts.
  public static final class Throws extends Plugin {
    @Override
    public void start() {
      throw new IllegalStateException("cannot start");
    }
  }

  /// Throws as it stops.
  public static final class Clings extends Plugin {
    @Override
    public void stop() {
      throw new IllegalStateException("cannot stop");
    }
  }

  /// Takes the process down as it starts.
  public static final class Halts extends Plugin {
    @Override
    public void start() {
      Runtime.getRuntime().halt(9);
    }
  }

  /// Says that it is starting, and never finishes.
  public static final class Hangs extends Plugin {
    @Override
    public void start() {
      System.out.println("hanging");
      while (true) {
        LockSupport.parkNanos(1_000_000_000);
        Thread.interrupted();
      }
    }
  }

  /// Reads a pack of the words `ID VERSION RULE`, and then perhaps the id of a pack that it needs.
  public static final class WordPacks implements PackLoader {
    @Override
    public Pack load(Path file, Host host) throws Refusal {
      String[] words = new String(SafeFile.read(file, 1), StandardCharsets.UTF_8).split(" ", -1);
      if (words.length < 3) {
        throw new Refusal(Text.of("line 1: too few words"));
      }
      if (words.length > 3
          && host.extensions(Greeter.class).stream().noneMatch(o -> o.plugin().equals(words[3]))) {
        throw new Refusal(Text.of("line 1: unknown " + words[3]));
      }
      Greeter greeter = () -> words[2];
      return new Pack(
          words[0],
          words[1],
          Text.of(words[0]),
          Text.of(""),
          "",
          new LinkedHashMap<>(Map.of(words[2], List.of())),
          List.of(greeter));
    }
  }

  /// `banjo echo FILE...` prints files, and throws at one that says "bug".
  public static final class Echo implements Subcommand {
    @Override
    public String name() {
      return "echo";
    }

    @Override
    public Object command(Terminal terminal) {
      return new EchoCommand(terminal);
    }
  }

  /// The command of [Echo].
  @Command(name = "echo")
  public static final class EchoCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*")
    List<Path> files = List.of();

    public EchoCommand(Terminal terminal) {
      this.terminal = terminal;
    }

    @Override
    public Integer call() {
      return terminal.eachFile(
          files,
          file -> {
            String text = Files.readString(file);
            if (text.equals("bug")) {
              throw new IllegalStateException("a bug");
            }
            return new Terminal.Report(new LinkedHashMap<>(Map.of("text", text)), text);
          });
    }
  }
}
