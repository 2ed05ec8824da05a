package banjo.app.shell;

import banjo.api.text.Refusal;
import banjo.api.variant.Screen;
import banjo.api.variant.Session;
import banjo.api.variant.Variant;
import banjo.app.board.BoardPanel;
import banjo.app.board.LiveBoard;
import banjo.app.board.Surround;
import banjo.app.host.Environment;
import banjo.app.plugins.VariantCard;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/// One session, from its start to its end, with its board and its panels.
final class Visit {
  private final Shell shell;
  private final Environment environment;
  private final VariantCard card;
  private final Errands errands = new Errands(this::report);
  private final WindowStage stage;
  private final Session session;
  private final LiveBoard board;
  private final Surround surround;
  private final Object firstLook = UIManager.getLookAndFeel();
  private Screen screen = GuardedSession.BLANK;
  private boolean running;
  private boolean closed;
  private boolean rebuildDue;

  /// Starts a session, whose screen is yet to be asked for. What the variant throws while starting
  /// is thrown from here.
  Visit(
      Shell shell,
      Environment environment,
      Preferences preferences,
      VariantCard card,
      Variant variant) {
    this.shell = shell;
    this.environment = environment;
    this.card = card;
    stage = new WindowStage(shell, this, environment.host(card.plugin()), preferences, errands);
    try {
      session = new GuardedSession(variant.start(stage), this::report);
    } catch (RuntimeException | Error fault) {
      closed = true;
      errands.close();
      throw fault;
    }
    board = new LiveBoard(session, stage::now);
    var panel = new BoardPanel(board, preferences::palette);
    panel.getAccessibleContext().setAccessibleName(preferences.text("board"));
    surround = new Surround(panel);
    running = true;
  }

  VariantCard card() {
    return card;
  }

  boolean isOf(VariantCard other) {
    return card.plugin().equals(other.plugin()) && card.id().equals(other.id());
  }

  Session session() {
    return session;
  }

  WindowStage stage() {
    return stage;
  }

  LiveBoard board() {
    return board;
  }

  Surround surround() {
    return surround;
  }

  /// The session's last answer.
  Screen screen() {
    return screen;
  }

  boolean showsBoard() {
    return !screen.panels().containsKey(Screen.Place.PAGE);
  }

  void redraw() {
    if (running) {
      board.redraw();
    }
  }

  /// Asks the session for its screen once the present event is over.
  void rebuildSoon() {
    if (running && !rebuildDue) {
      rebuildDue = true;
      SwingUtilities.invokeLater(this::rebuild);
    }
  }

  /// Runs a part of the session's work in its turn, unless the session has ended by then.
  void inTurn(Runnable part) {
    shell
        .turns()
        .add(() -> {
          try {
            if (!closed) {
              part.run();
            }
          } catch (Throwable fault) {
            report(fault);
          }
        });
  }

  void close() {
    closed = true;
    running = false;
    board.close();
    session.close();
    errands.close();
  }

  private void rebuild() {
    rebuildDue = false;
    if (running) {
      screen = session.screen();
      // What was out of view has missed any change of theme.
      var restyler = new Restyler(shell.turns());
      screen.panels().values().forEach(panel -> restyler.restyle(panel, firstLook));
      restyler.restyle(surround, firstLook);
      board.redraw();
      shell.refresh();
    }
  }

  private void report(Throwable failure) {
    if (failure instanceof Refusal refusal) {
      stage.error(refusal.text());
    } else {
      environment
          .plugins()
          .blame(environment.plugins().culprit(failure).orElse(card.plugin()), failure);
    }
  }
}
