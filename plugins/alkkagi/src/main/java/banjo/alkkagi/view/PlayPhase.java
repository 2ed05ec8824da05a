package banjo.alkkagi.view;

import static banjo.alkkagi.view.Form.MESSAGES;

import banjo.alkkagi.art.BoardArt;
import banjo.alkkagi.art.PathArt;
import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Game;
import banjo.alkkagi.match.Match;
import banjo.alkkagi.match.Mode;
import banjo.alkkagi.match.Rulebook;
import banjo.alkkagi.opponent.Level;
import banjo.alkkagi.records.GameRecord;
import banjo.api.alkkagi.Side;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Input;
import banjo.api.variant.Screen;
import banjo.api.variant.Stage;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Taking turns. A flick is decided, and kept on disk, when it is fired; the screen then catches
/// up.
final class PlayPhase implements Phase {

  /// How long the computer waits before it pulls, and how long if the coach is speaking.
  private static final double PAUSE = 0.35;

  private static final double PAUSE_FOR_COACH = 4;

  private final Visit visit;
  private final Stage stage;
  private final Match match;
  private final Words words;
  private final Coach coach;
  private Game game;
  private Slingshot hand;
  private @Nullable ComputerHand computer;
  private @Nullable Showing showing;
  private boolean moving;
  private double now;

  PlayPhase(Visit visit, GameRecord record) {
    this.visit = visit;
    stage = visit.stage;
    match = record.match();
    game = record.game();
    words = new Words(match, game.rules());
    coach = new Coach(stage);
    hand = new Slingshot(game, this::fire, stage::notice);
  }

  @Override
  public void enter() {
    keep();
    startTurn();
  }

  @Override
  public void leave() {
    stopComputer();
    coach.forget();
  }

  @Override
  public boolean underWay() {
    return true;
  }

  @Override
  public Phase under(Rulebook rulebook) throws Refusal {
    if (game.rules().all().isEmpty()) {
      return this;
    }
    GameRecord record = visit.reread(record(), rulebook);
    return record.game().playable() ? new PlayPhase(visit, record) : finished(record);
  }

  @Override
  public Screen screen(Form form) {
    var cards = new Cards(words, this::stones, () -> game.flicks(), side -> side == mover());
    return new PlayControls(visit, this, form).screen(form.say(words.heading()), cards);
  }

  @Override
  public Scene scene() {
    var shapes = new ArrayList<Shape>();
    boolean calm = stage.reducedMotion();
    Point shake = Point.ORIGIN;
    if (showing == null) {
      shapes.addAll(BoardArt.stones(game.stones()));
    } else {
      shapes.addAll(showing.shapes(now, calm, stage.locale()));
      shake = showing.shake(now, calm);
    }
    if (!moving) {
      boolean path = practice() && visit.choices.path;
      shapes.addAll(BoardArt.turnRings(game));
      if (!hand.holding() || coach.isFor(game)) {
        shapes.addAll(coach.shapes(game, path));
      }
      hand.aim()
          .filter(_ -> path)
          .ifPresent(aim -> shapes.addAll(PathArt.paths(played(aim), Hue.PURPLE)));
      shapes.addAll(computer == null ? hand.shapes() : computer.shapes(now));
    }
    String description = words.description(game).in(stage.locale());
    return visit.room.scene(game.board(), shapes, shake, description);
  }

  @Override
  public boolean input(Input input) {
    if (!moving && computer == null) {
      return hand.input(input);
    }
    boolean escape = input instanceof Input.Key key && key.code() == KeyEvent.VK_ESCAPE;
    if (replaying() && (escape || input instanceof Input.Press)) {
      showing = null;
      startTurn();
      return true;
    }
    if (input instanceof Input.Press
        || (input instanceof Input.Key key
            && (key.code() == KeyEvent.VK_SPACE || key.code() == KeyEvent.VK_ENTER))) {
      stage.notice(MESSAGES.get(moving ? "wait" : "hint.computer"));
      return true;
    }
    return false;
  }

  @Override
  public boolean tick(double now) {
    this.now = now;
    if (showing != null) {
      boolean over = showing.over(now);
      boolean turnEnds = game.result().isPresent() ? over : showing.atRest(now);
      if (over) {
        showing = null;
      }
      if (moving && turnEnds) {
        startTurn();
      }
    }
    if (computer != null) {
      computer.released(now).ifPresent(this::fire);
    }
    return showing != null || (computer != null && computer.decided());
  }

  GameRecord record() {
    return new GameRecord(match, game);
  }

  boolean practice() {
    return match.mode() == Mode.PRACTICE;
  }

  Text hint() {
    if (moving) {
      return replaying() ? MESSAGES.get("hint.slow") : Text.of("");
    }
    Text usual =
        computer != null
            ? MESSAGES.get("hint.computer")
            : MESSAGES.get(again() ? "hint.again" : "hint.turn", words.player(game.turn()));
    return hand.hint().or(() -> coach.words(game)).orElse(usual);
  }

  /// Whether a person is to move, and the stones are at rest.
  boolean awaitsPerson() {
    return !moving && computer == null;
  }

  boolean canUndo() {
    return !moving && undone(game, words).isPresent();
  }

  void undo() {
    stopComputer();
    showing = null;
    game = undone(game, words).orElseThrow();
    coach.undoneTo(game);
    keep();
    startTurn();
  }

  /// The game before a person's last flick, and so before the computer's answer too.
  static Optional<Game> undone(Game game, Words words) {
    return game.previous()
        .flatMap(before ->
            words.isComputer(before.turn()) ? undone(before, words) : Optional.of(before));
  }

  boolean canReplay() {
    return awaitsPerson() && game.flicks() > 0;
  }

  void replay() {
    show(Showing.replay(game, stage.now()));
  }

  void resign() {
    game = game.resign();
    keep();
    startTurn();
  }

  void coach(boolean on) {
    visit.choices.chooseCoach(on);
    coach.forget();
  }

  private void fire(Aim aim) {
    boolean byPerson = computer == null;
    stopComputer();
    game = played(aim);
    keep();
    if (byPerson && visit.choices.coach) {
      coach.consider(game);
    } else {
      coach.hide();
    }
    show(Showing.live(game, stage.now()));
  }

  private Game played(Aim aim) {
    return game.play(aim.shot(game.board()));
  }

  private void keep() {
    if (match.champion(game).isPresent()) {
      visit.recovery.end();
    } else {
      visit.recovery.keep(record());
    }
  }

  private void show(Showing flick) {
    now = stage.now();
    showing = flick;
    moving = true;
    hand = new Slingshot(game, this::fire, stage::notice);
  }

  private void startTurn() {
    if (game.result().isPresent()) {
      visit.show(finished(record()));
      return;
    }
    moving = false;
    hand = new Slingshot(game, this::fire, stage::notice);
    if (words.isComputer(game.turn())) {
      double pause = coach.speaking() ? PAUSE_FOR_COACH : PAUSE;
      computer = new ComputerHand(stage, Level.in(match.mode()).orElseThrow(), game, pause);
    }
  }

  private Phase finished(GameRecord record) {
    visit.tally.add(record);
    return new ReviewPhase(visit, record, true);
  }

  private void stopComputer() {
    if (computer != null) {
      computer.cancel();
      computer = null;
    }
  }

  private boolean replaying() {
    return moving && showing != null && showing.isReplay();
  }

  private boolean again() {
    return game.flick().filter(flick -> flick.flicker() == game.turn()).isPresent();
  }

  /// The turn stays with the flicker until the stones are at rest.
  private Side mover() {
    return moving && showing != null ? showing.flicker() : game.turn();
  }

  private List<Stone> stones() {
    return showing == null ? game.stones() : showing.stones(now);
  }
}
