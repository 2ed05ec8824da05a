package banjo.app.shell;

import banjo.api.scene.Scene;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import banjo.api.variant.Stage;
import banjo.app.board.Thumbnails;
import banjo.app.export.Pictures;
import banjo.app.host.ForwardingHost;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javax.swing.Icon;

/// What the window does for one visit's session.
final class WindowStage extends ForwardingHost implements Stage {
  private final Shell shell;
  private final Visit visit;
  private final Preferences preferences;
  private final Errands errands;
  private final Thumbnails thumbnails;
  private final long start = System.nanoTime();

  WindowStage(Shell shell, Visit visit, Host host, Preferences preferences, Errands errands) {
    super(host);
    this.shell = shell;
    this.visit = visit;
    this.preferences = preferences;
    this.errands = errands;
    thumbnails = new Thumbnails(preferences::palette);
  }

  @Override
  public double now() {
    return (System.nanoTime() - start) / 1e9;
  }

  @Override
  public boolean reducedMotion() {
    return preferences.reducedMotion();
  }

  @Override
  public void redraw() {
    visit.redraw();
  }

  @Override
  public void rebuild() {
    visit.rebuildSoon();
  }

  @Override
  public Future<?> after(double seconds, Runnable task) {
    return errands.after(seconds, task);
  }

  @Override
  public void inTurn(Runnable part) {
    visit.inTurn(part);
  }

  @Override
  public <T> Future<?> background(Callable<T> work, Consumer<T> then) {
    return errands.background(work, then);
  }

  @Override
  public void notice(Text text) {
    shell.notices().pass(text);
  }

  @Override
  public void error(Text text) {
    shell.dialogs().error(text.in(locale()));
  }

  @Override
  public OptionalInt ask(Text question, List<Text> answers) {
    return shell
        .dialogs()
        .ask(question.in(locale()), answers.stream().map(answer -> answer.in(locale())).toList());
  }

  @Override
  public Optional<Path> chooseSave(String suggestion) {
    int dot = suggestion.lastIndexOf('.');
    return dot < 0 || dot == suggestion.length() - 1
        ? shell.choosers().save(suggestion, List.of())
        : shell
            .choosers()
            .save(suggestion.substring(0, dot), List.of(suggestion.substring(dot + 1)));
  }

  @Override
  public void chooseOpen() {
    shell.opener().choose();
  }

  @Override
  public void remember(Path file) {
    preferences.remember(file);
  }

  @Override
  public void copy(String text) {
    copy(new StringSelection(text));
  }

  @Override
  public void copy(Scene scene) {
    copy(scene, false, () -> {});
  }

  void copy(Scene scene, boolean print, Runnable then) {
    var _ =
        background(
            () -> new ImageSelection(Pictures.image(scene, print)),
            picture -> {
              copy(picture);
              then.run();
            });
  }

  private static void copy(Transferable content) {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(content, null);
  }

  @Override
  public Icon thumbnail(Scene scene, int width, int height) {
    return thumbnails.of(scene, width, height);
  }

  @Override
  public void present() {
    // Later, so that a screen that the session has just asked for is the one projected.
    var _ = after(0, shell::present);
  }

  @Override
  public void help(String page) {
    shell.help(page);
  }

  @Override
  public void home() {
    shell.home();
  }
}
