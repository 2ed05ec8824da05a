package banjo.alkkagi.view;

import static banjo.alkkagi.view.Form.MESSAGES;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_HOME;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_PAGE_DOWN;
import static java.awt.event.KeyEvent.VK_PAGE_UP;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;

import banjo.alkkagi.art.BoardArt;
import banjo.alkkagi.art.Confetti;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.records.GameRecord;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Refusal;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// The result of a game, or a record that has been opened, with the whole game to watch again.
final class ReviewPhase implements Phase {
  final GameRecord record;
  final Words words;
  final Reel reel;

  private final Visit visit;
  private final Stage stage;
  private final Game game;

  /// Whether the game has just been played here, and so stands in the tally.
  private final boolean fresh;

  private final double start;
  private double now;

  ReviewPhase(Visit visit, GameRecord record, boolean fresh) {
    this.visit = visit;
    this.record = record;
    this.fresh = fresh;
    stage = visit.stage;
    game = record.game();
    words = new Words(record.match(), game.rules());
    reel = new Reel(game);
    start = stage.now();
    now = start;
  }

  @Override
  public boolean underWay() {
    return fresh && record.match().champion(game).isEmpty();
  }

  @Override
  public Phase under(Rulebook rulebook) throws Refusal {
    return game.rules().all().isEmpty()
        ? this
        : new ReviewPhase(visit, visit.reread(record, rulebook), fresh);
  }

  @Override
  public Screen screen(Form form) {
    return new ReviewControls(visit, this, form).screen();
  }

  @Override
  public Scene scene() {
    var shapes = new ArrayList<Shape>(reel.shapes(stage.reducedMotion()));
    if (celebrating()) {
      shapes.addAll(Confetti.shapes(game.board(), now - start));
    }
    String description = words.description(reel.game()).in(stage.locale());
    return visit.room.scene(game.board(), shapes, Point.ORIGIN, description);
  }

  @Override
  public boolean input(Input input) {
    if (!(input instanceof Input.Key key)) {
      return false;
    }
    switch (key.code()) {
      case VK_LEFT, VK_PAGE_UP -> back();
      case VK_RIGHT, VK_PAGE_DOWN -> forward();
      case VK_HOME -> reel.seek(0);
      case VK_END -> reel.seek(reel.length());
      case VK_SPACE -> playOrPause();
      case VK_ENTER -> goOn();
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean tick(double now) {
    this.now = now;
    reel.tick(now);
    return reel.running() || celebrating();
  }

  void back() {
    reel.seek(Math.ceil(reel.position()) - 1);
  }

  /// Plays the next flick, skipping the rest of one that is running.
  void forward() {
    double from = reel.running() ? Math.floor(reel.position()) + 1 : reel.position();
    reel.run(from, Math.floor(from) + 1, 1, stage.now());
  }

  void playOrPause() {
    if (reel.running()) {
      reel.seek(reel.position());
    } else {
      reel.run(reel.position() % reel.length(), reel.length(), 1, stage.now());
    }
  }

  /// Plays the flick in view again, slowly.
  void slow() {
    double end = Math.max(1, Math.ceil(reel.position()));
    reel.run(end - 1, end, Showing.SLOW_MOTION, stage.now());
  }

  /// Goes on with an unfinished game, or to the placement of the next.
  void goOn() {
    if (game.playable()) {
      visit.show(new PlayPhase(visit, record));
    } else {
      visit.place(record.match().next(game), game);
    }
  }

  boolean canUndo() {
    return PlayPhase.undone(game, words).filter(Game::playable).isPresent();
  }

  void undo() {
    if (fresh) {
      visit.tally.takeBack(record);
    }
    var earlier = new GameRecord(record.match(), PlayPhase.undone(game, words).orElseThrow());

    visit.show(new PlayPhase(visit, earlier));
  }

  void share() {
    stage.copy(words.shared(game, game.result().orElseThrow()).in(stage.locale()));
    Scene picture = BoardArt.picture(game.board(), BoardArt.stones(game.stones()));
    int answer =
        stage
            .ask(
                MESSAGES.get("share.picture"),
                List.of(MESSAGES.get("share.copy"), MESSAGES.get("share.save")))
            .orElse(-1);
    if (answer == 0) {
      stage.copy(picture);
      stage.notice(MESSAGES.get("share.copied"));
    } else if (answer == 1) {
      stage.chooseSave("alkkagi.png").ifPresent(file -> savePicture(picture, file));
    }
  }

  private void savePicture(Scene picture, Path file) {
    var _ =
        stage.background(
            () -> {
              stage.savePicture(picture, false, file);
              return file;
            },
            saved -> stage.notice(MESSAGES.get("saved", saved.getFileName())));
  }

  private boolean celebrating() {
    return fresh
        && !stage.reducedMotion()
        && now - start < Confetti.SECONDS
        && game.result().filter(result -> !words.isComputer(result.winner())).isPresent();
  }
}
