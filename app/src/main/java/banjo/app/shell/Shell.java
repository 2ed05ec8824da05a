package banjo.app.shell;

import banjo.api.variant.Session;
import banjo.api.variant.Variant;
import banjo.app.board.Surround;
import banjo.app.help.HelpWindow;
import banjo.app.host.Environment;
import banjo.app.pace.Turns;
import banjo.app.plugins.VariantCard;
import banjo.app.plugins.page.PluginsPage;
import banjo.app.present.Display;
import banjo.app.present.KeyList;
import banjo.app.present.Projector;
import java.awt.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/// The running window, and the ways between its screens. Use it on the event thread.
public final class Shell {
  private final Environment environment;
  private final Supplier<List<Display>> displays;
  private final Runnable onClose;
  private final Preferences preferences;
  private final Dialogs dialogs;
  private final Choosers choosers;
  private final Opener opener;
  private final Commands commands;
  private final Content content;
  private final Errands errands;
  private final Turns turns = new Turns();
  private final Notices notices;
  private final Runnable pluginsListener;
  private @Nullable Future<?> entering;
  private @Nullable Visit visit;
  private @Nullable Cover cover;
  private @Nullable Projector projector;
  private @Nullable HelpWindow manual;

  /// A page of the shell, which lies over the session and leaves it running.
  private record Cover(String name, JComponent page) {}

  /// A shell with no screen and no window yet.
  Shell(Environment environment, Supplier<List<Display>> displays, Runnable onClose) {
    this.environment = environment;
    this.displays = displays;
    this.onClose = onClose;
    preferences = new Preferences(environment, this::restyle);
    dialogs = new Dialogs(this::front, preferences);
    choosers = new Choosers(dialogs, preferences);
    opener = new Opener(this, environment.plugins(), preferences);
    commands = new Commands(this, preferences);
    notices =
        new Notices(
            commands,
            environment.plugins(),
            () -> Optional.ofNullable(projector).map(Projector::teachersWindow));
    errands = new Errands(notices::report);
    pluginsListener =
        () -> {
          var _ = errands.background(environment.plugins()::all, _ -> pluginsChanged());
        };
    content = new Content(commands, notices, turns);
  }

  /// Puts the shell in a window, which is not yet shown.
  MainWindow house() {
    return new MainWindow(this, errands, environment.settings());
  }

  /// Begins to hear of faults, of changes to the plugins, and of unsaved work.
  void attend() {
    Thread.setDefaultUncaughtExceptionHandler(
        (_, fault) -> SwingUtilities.invokeLater(() -> notices.report(fault)));
    environment.onNotice(text -> SwingUtilities.invokeLater(() -> notices.warn(text)));
    environment.plugins().addListener(pluginsListener);
    var _ =
        errands.background(
            () -> Startup.withUnsavedWork(environment),
            card -> card.filter(_ -> !opener.used()).ifPresent(this::enter));
  }

  /// The main window.
  public JFrame frame() {
    return (JFrame) SwingUtilities.getWindowAncestor(content);
  }

  /// The session that is running, if any.
  public Optional<Session> session() {
    return visit().map(Visit::session);
  }

  /// Opens files with the variant that reads them, or installs them if they are plugins.
  public void open(List<Path> files) {
    opener.open(files);
  }

  /// Closes every window, without asking about unsaved work.
  public void close() {
    endVisit();
    errands.close();
    environment.plugins().removeListener(pluginsListener);
    Thread.setDefaultUncaughtExceptionHandler(null);
    if (manual != null) {
      manual.dispose();
    }
    notices.dismiss();
    frame().dispose();
    onClose.run();
  }

  /// Closes, if the session agrees.
  boolean quit() {
    boolean agreed = session().map(Session::mayClose).orElse(true);
    if (agreed) {
      close();
    }
    return agreed;
  }

  Optional<Visit> visit() {
    return Optional.ofNullable(visit);
  }

  Content content() {
    return content;
  }

  Turns turns() {
    return turns;
  }

  Notices notices() {
    return notices;
  }

  Dialogs dialogs() {
    return dialogs;
  }

  Choosers choosers() {
    return choosers;
  }

  Opener opener() {
    return opener;
  }

  void enter(VariantCard card) {
    enter(card, _ -> {});
  }

  /// Goes to a variant, starting it unless it is running, and then does something with its session.
  void enter(VariantCard card, Consumer<Session> then) {
    entering =
        errands.background(
            () -> {
              // A session asks for the other plugins' extensions, and starting them takes time.
              environment.plugins().all();
              return environment.plugins().variant(card);
            },
            variant -> enter(card, variant, then));
  }

  void enter(VariantCard card, Variant variant, Consumer<Session> then) {
    if (visit == null || !visit.isOf(card)) {
      if (!leave()) {
        return;
      }
      try {
        visit = new Visit(this, environment, preferences, card, variant);
      } catch (RuntimeException | Error fault) {
        environment.plugins().blame(card.plugin(), fault);
      }
    }
    cover = null;
    visit().ifPresentOrElse(Visit::rebuildSoon, this::refresh);
    session().ifPresent(then);
  }

  /// Whether a variant is being loaded, to take the screen.
  boolean isEntering() {
    return entering != null && !entering.isDone();
  }

  void home() {
    if (leave()) {
      back();
    }
  }

  /// Ends the session of a plugin that is about to be stopped, if it agrees.
  boolean release(String plugin) {
    return visit == null || !visit.card().plugin().equals(plugin) || leave();
  }

  void back() {
    cover = null;
    refresh();
  }

  void showSettings() {
    cover = new Cover("settings", new SettingsPage(preferences).scrolling());
    refresh();
  }

  PluginsPage showPlugins() {
    if (cover != null && cover.page instanceof PluginsPage page) {
      return page;
    }
    var page = new PluginsPage(environment.plugins(), preferences.locale(), new PluginsOwner(this));
    cover = new Cover("plugins", page);
    refresh();
    return page;
  }

  void present() {
    if (visit != null && projector == null) {
      if (cover != null) {
        back();
      }
      Session session = visit.session();
      session.presenting(true);
      Runnable ended =
          () -> {
            projector = null;
            session.presenting(false);
            refresh();
            visit().map(Visit::surround).ifPresent(Surround::focus);
            ((MainWindow) frame()).comeBack();
          };
      projector = new Projector(new Lecture(this, visit, preferences, ended), displays, frame());
      turns.add(this::refresh);
      turns.add(() -> notices.pass(Preferences.TEXTS.get("presenting")));
    }
  }

  void showKeys() {
    var keys = new KeyList(visit().map(Visit::screen), preferences.locale());
    dialogs.show(keys, List.of(), "ok");
  }

  /// Opens the manual at the page for the screen in view.
  void help() {
    help(
        cover != null
            ? (cover.page instanceof PluginsPage ? "plugins" : "window#settings")
            : projector != null ? "projector" : visit == null ? "README" : visit.screen().help());
  }

  void help(String page) {
    if (manual == null) {
      manual = new HelpWindow(environment.folders().help(), preferences::locale, frame());
    }
    HelpWindow window = manual;
    turns.add(() -> window.open(page));
  }

  void forgetRecent() {
    preferences.forgetRecent();
    refresh();
  }

  /// Shows the present screen afresh.
  void refresh() {
    if (cover != null) {
      content.showCover(preferences.text(cover.name), cover.page);
    } else if (visit == null) {
      content.showHome(new HomePage(environment, commands, errands));
    } else if (projector == null) {
      content.showVisit(visit);
    } else {
      turns.whenDone(() -> Optional.ofNullable(projector).ifPresent(Projector::rebuild));
    }
  }

  private Window front() {
    return projector == null ? frame() : projector.teachersWindow();
  }

  private boolean leave() {
    boolean agreed = session().map(Session::mayClose).orElse(true);
    if (agreed) {
      endVisit();
    }
    return agreed;
  }

  private void endVisit() {
    Visit ending = visit;
    if (ending != null) {
      if (projector != null) {
        projector.close();
      }
      visit = null;
      ending.close();
    }
  }

  private void pluginsChanged() {
    if (visit != null && environment.plugins().variants().stream().noneMatch(visit::isOf)) {
      endVisit();
    }
    session().ifPresent(Session::extensionsChanged);
    visit().ifPresent(Visit::rebuildSoon);
    refresh();
  }

  private void restyle() {
    Object before = UIManager.getLookAndFeel();
    preferences.installLook();
    content.change(() -> new Restyler(turns).restyleWindows(before));
    turns.whenDone(this::rebuild);
  }

  private void rebuild() {
    if (cover != null) {
      boolean settings = cover.name.equals("settings");
      cover = null;
      if (settings) {
        showSettings();
      } else {
        showPlugins();
      }
    }
    visit().ifPresentOrElse(Visit::rebuildSoon, this::refresh);
    if (manual != null) {
      manual.restyle();
    }
  }
}
