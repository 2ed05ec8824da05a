package banjo.app.it.shell;

import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Session;
import banjo.api.variant.Stage;
import banjo.api.variant.Steps;
import banjo.api.variant.Variant;
import banjo.api.widget.Widgets;
import banjo.app.board.Samples;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/// A variant that tells what reached it, in its scene's description, and throws when told to.
public final class Probe implements Variant {
  static final String MARKUP = "<html><img src=x><b>龍 谺 ☗ 알까기";

  /// Installs it, as a jar, in a user's folder.
  static Path installIn(Path home) {
    Map<String, String> entries =
        Map.of(
            "META-INF/MANIFEST.MF",
            "Manifest-Version: 1.0\nPlugin-Id: probe\nPlugin-Version: 1.0.0\nPlugin-Provider: Tests\n",
            "META-INF/extensions.idx",
            Probe.class.getName() + "\n",
            "META-INF/banjo.properties",
            """
            format=1
            name=Probe
            variants=probe
            variant.probe.name=%s
            variant.probe.summary=Tells what reached it.
            variant.probe.extensions=probe
            variant.probe.fallback=true
            """
                .formatted(MARKUP));
    try (var jar =
        new JarOutputStream(
            Files.newOutputStream(
                Files.createDirectories(home.resolve("plugins")).resolve("probe.jar")))) {
      for (var entry : entries.entrySet()) {
        jar.putNextEntry(new JarEntry(entry.getKey()));
        jar.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
      }
      for (Class<?> type : Probe.class.getNestMembers()) {
        String name = type.getName().replace('.', '/') + ".class";
        jar.putNextEntry(new JarEntry(name));
        try (var in = Probe.class.getResourceAsStream("/" + name)) {
          in.transferTo(jar);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return home;
  }

  @Override
  public String id() {
    return "probe";
  }

  @Override
  public Scene thumbnail(Host host) {
    return Samples.stones(0);
  }

  @Override
  public Session start(Stage stage) {
    return new Echo(stage);
  }

  private static final class Echo implements Session, Steps {
    private final Stage stage;
    private String heard = "nothing";
    private int index;

    Echo(Stage stage) {
      this.stage = stage;
    }

    @Override
    public Screen screen() {
      Action mark =
          Widgets.action(
              "mark", MARKUP, KeyStroke.getKeyStroke(KeyEvent.VK_M, 0), () -> hear("mark"));
      var field = new JTextField(12);
      field.setName("field");
      var bare = new JLabel(MARKUP);
      bare.setName("bare");
      bare.setToolTipText(MARKUP);
      var side = new JPanel(new MigLayout("wrap, fillx", "[fill]"));
      side.add(bare);
      side.add(field);
      side.add(Widgets.button("listener", "Throw in a listener", () -> fail("listener")));
      side.add(
          Widgets.button(
              "later", "Throw later", () -> stage.after(0, () -> fail("later")).isDone()));
      side.add(
          Widgets.styled(
              Widgets.button("notice", "Notice", () -> stage.notice(Text.of(MARKUP))),
              Widgets.Style.PRIMARY));
      return new Screen(
          MARKUP,
          "projector",
          Map.of(Screen.Place.RIGHT, side),
          Map.of(Screen.Menu.VIEW, List.of(mark)));
    }

    @Override
    public Scene scene() {
      return Samples.shogi(heard);
    }

    @Override
    public boolean input(Input input) {
      switch (input) {
        case Input.Release(Point at) ->
            hear("release " + (int) Math.floor(at.x()) + " " + (int) Math.floor(at.y()));
        case Input.Key(int code, _) when code == KeyEvent.VK_X -> fail("input");
        default -> {}
      }
      return false;
    }

    @Override
    public void open(List<Path> files) {
      files.forEach(stage::remember);
      hear(
          files.stream()
              .map(file -> file.getFileName().toString())
              .collect(Collectors.joining(" ")));
    }

    @Override
    public void paste(String text) {
      hear(text);
    }

    @Override
    public boolean mayClose() {
      return !heard.equals("mark")
          || stage.ask(Text.of(MARKUP), List.of(Text.of("Discard"))).isPresent();
    }

    @Override
    public Optional<Steps> steps() {
      return Optional.of(this);
    }

    @Override
    public int count() {
      return 3;
    }

    @Override
    public int index() {
      return index;
    }

    @Override
    public void go(int step) {
      index = step;
      hear("step " + step);
    }

    @Override
    public Step step(int step) {
      return new Step(
          Samples.stones(step),
          "Caption " + step + " " + MARKUP,
          "Note " + step,
          "Solution " + step);
    }

    private void hear(String what) {
      heard = what;
      stage.redraw();
    }

    private static void fail(String where) {
      throw new IllegalStateException("broken " + where);
    }
  }
}
