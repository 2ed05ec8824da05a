package banjo.alkkagi.view;

import static banjo.alkkagi.view.Form.MESSAGES;
import static java.nio.charset.StandardCharsets.UTF_8;

import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Placement;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.records.GameRecord;
import banjo.api.scene.Scene;
import banjo.api.text.Refusal;
import banjo.api.variant.Input;
import banjo.api.variant.SafeFile;
import banjo.api.variant.Screen;
import banjo.api.variant.Session;
import banjo.api.variant.Stage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// A visit to Alkkagi: the phase in view, the ways between phases, and what they share.
final class Visit implements Session {
  final Stage stage;
  final Tally tally;
  final Recovery recovery;
  final Choices choices;
  final Room room;

  private Phase phase;
  private Form form;
  private boolean seen;

  /// Whether the visit began with a file that is still being read, and so needs no title screen.
  private boolean awaitingFile;

  Visit(Stage stage, Tally tally) {
    this.stage = stage;
    this.tally = tally;
    recovery = new Recovery(stage);
    choices = new Choices(stage);
    room = new Room(stage::redraw);
    form = new Form(stage);
    phase = new TitlePhase(this);
    // The first picture that is read takes 40 ms.
    var _ = stage.background(Symbol::trophy, _ -> {});
  }

  @Override
  public Screen screen() {
    form = new Form(stage);
    if (awaitingFile) {
      return new Screen("", "alkkagi", Map.of(), Map.of());
    }
    seen = true;
    return phase.screen(form);
  }

  @Override
  public Scene scene() {
    return phase.scene();
  }

  @Override
  public boolean input(Input input) {
    boolean taken = phase.input(input);
    form.refresh();
    return taken;
  }

  @Override
  public boolean tick(double now) {
    Phase ticked = phase;
    boolean moving = ticked.tick(now);
    form.refresh();
    return moving || !phase.equals(ticked);
  }

  @Override
  public void open(List<Path> files) {
    Path file = files.getFirst();
    Rulebook rulebook = choices.rulebook();
    awaitingFile = !seen;
    var _ =
        stage.background(
            () -> {
              try {
                return GameRecord.read(file, rulebook);
              } catch (Refusal | RuntimeException failure) {
                var _ = stage.after(0, () -> show(phase));
                throw failure;
              }
            },
            record -> {
              stage.remember(file);
              review(record);
            });
  }

  @Override
  public void paste(String text) {
    Rulebook rulebook = choices.rulebook();
    var _ = stage.background(() -> GameRecord.parse(text.getBytes(UTF_8), rulebook), this::review);
  }

  @Override
  public void extensionsChanged() {
    choices.reload();
    try {
      show(phase.under(choices.rulebook()));
    } catch (Refusal missing) {
      recovery.setAside();
      show(new TitlePhase(this));
      stage.notice(missing.text());
    }
  }

  @Override
  public void close() {
    phase.leave();
    recovery.close();
  }

  void show(Phase next) {
    awaitingFile = false;
    if (!next.equals(phase)) {
      phase.leave();
      phase = next;
      form = new Form(stage);
      next.enter();
    }
    stage.rebuild();
    stage.redraw();
  }

  void title() {
    if (mayLeave("leave.title")) {
      recovery.leave();
      show(new TitlePhase(this));
    }
  }

  /// Starts the same game of the series again, from placement.
  void newGame(GameRecord record) {
    if (mayLeave("leave.new")) {
      recovery.end();
      place(record.match(), record.game());
    }
  }

  /// Goes to placement with the rules and the numbers of stones that a game had.
  void place(Match match, Game like) {
    show(new PlacementPhase(this, match, Placement.like(like)));
  }

  void resume(Recovery.Kept kept) {
    Rulebook rulebook = choices.rulebook();
    Phase asking = phase;
    var _ =
        stage.background(
            () -> recovery.read(kept, rulebook),
            record -> {
              if (phase.equals(asking)) {
                recovery.takeUp(kept);
                show(
                    record.game().playable()
                        ? new PlayPhase(this, record)
                        : new ReviewPhase(this, record, false));
              }
            });
  }

  void save(GameRecord record) {
    stage
        .chooseSave("game.alkkagi")
        .ifPresent(file -> {
          var _ =
              stage.background(
                  () -> {
                    SafeFile.write(file, record.bytes());
                    return file;
                  },
                  saved -> {
                    stage.remember(saved);
                    stage.notice(MESSAGES.get("saved", saved.getFileName()));
                  });
        });
  }

  /// A record with its house rules taken from another rulebook. If one is gone, the game is put
  /// aside to be resumed.
  GameRecord reread(GameRecord record, Rulebook rulebook) throws Refusal {
    try {
      return GameRecord.parse(record.bytes(), rulebook);
    } catch (Refusal missing) {
      recovery.keep(record);
      throw missing;
    }
  }

  private void review(GameRecord record) {
    if (mayLeave("leave.open")) {
      recovery.leave();
      show(new ReviewPhase(this, record, false));
    }
  }

  private boolean mayLeave(String question) {
    return !phase.underWay()
        || stage.ask(MESSAGES.get(question), List.of(MESSAGES.get(question + ".yes"))).isPresent();
  }
}
