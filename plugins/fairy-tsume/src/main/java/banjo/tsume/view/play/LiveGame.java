package banjo.tsume.view.play;

import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Scene;
import banjo.api.variant.Input;
import banjo.api.variant.Stage;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.MateReport;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.RuleMarks;
import banjo.tsume.view.board.Spot;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// A position that the user can play on. It plays legal moves and tells its owner, who keeps the
/// history.
public final class LiveGame {
  private static final Input ENTER = new Input.Key(KeyEvent.VK_ENTER, false);

  private final Stage stage;
  private final Switches switches;
  private final Handling handling = new Handling(new Referee());
  private final Showing showing;
  private final Aids aids;
  private Mode mode = Mode.TURNS;
  private boolean marked = true;
  private @Nullable Rebuff refusal;
  private Consumer<Played> onMove = _ -> {};
  private Consumer<Reason> onRefusal = _ -> {};
  private Consumer<Move> onTry = _ -> {};
  private Consumer<Square> onPick = _ -> {};
  private Consumer<BoardPicture> decoration = _ -> {};
  private Runnable onChange = () -> {};
  private @Nullable BiConsumer<Square, Square> onDraw;

  public LiveGame(Game game, Stage stage, Switches switches) {
    this.stage = stage;
    this.switches = switches;
    showing = new Showing(game, stage);
    aids = new Aids(stage, switches, this::changed);
  }

  public Game game() {
    return showing.study().game();
  }

  public void setMode(Mode mode) {
    this.mode = mode;
    handling.select(null);
  }

  public Aids aids() {
    return aids;
  }

  /// Sets whether checks, loans, paralyses and the like are drawn.
  public void setMarked(boolean marked) {
    this.marked = marked;
  }

  /// Hears each legal move of the user's, once it is on the board.
  public void onMove(Consumer<Played> listener) {
    onMove = listener;
  }

  /// Hears why the user's move is illegal. The board marks the squares.
  public void onRefusal(Consumer<Reason> listener) {
    onRefusal = listener;
  }

  /// Hears each illegal move that the user tries with a piece that may move.
  public void onTry(Consumer<Move> listener) {
    onTry = listener;
  }

  /// Hears the squares that are clicked under [Mode#PIECES_STAY].
  public void onPick(Consumer<Square> listener) {
    onPick = listener;
  }

  /// Hears that the position, the selection or the refusal changed.
  public void onChange(Runnable listener) {
    onChange = listener;
  }

  /// Takes the arrows and circles of the right button, which the shell would otherwise draw.
  public void onDraw(BiConsumer<Square, Square> listener) {
    onDraw = listener;
  }

  /// Adds the owner's marks to every frame.
  public void decorate(Consumer<BoardPicture> decoration) {
    this.decoration = decoration;
  }

  /// Jumps to a position.
  public void show(Game game) {
    showing.set(game, null, false);
    arrived();
  }

  /// Plays a move, with animation.
  public void show(Played played) {
    show(played, 0);
  }

  private void show(Played played, double skipped) {
    showAfter(played);
    showing.fly(played, skipped);
  }

  /// Jumps to the position after a move.
  public void showAfter(Played played) {
    showing.set(played.after(), played.move(), false);
    arrived();
  }

  /// Takes a move back, as in a retro problem.
  public void showRetracted(Played played, boolean animated) {
    showing.set(played.before(), played.move(), true);
    if (animated) {
      showing.fly(played, 0);
    }
    arrived();
  }

  /// Drops whatever is still being worked out, such as a move of the user's.
  public void stopThinking() {
    aids.stop();
    showing.stopThinking();
  }

  private void arrived() {
    refusal = null;
    handling.select(null);
    changed();
  }

  /// Takes up the piece on a square, as a click would.
  public void select(Square square) {
    select(new Spot.OnBoard(square));
  }

  private void select(Spot spot) {
    handling.select(takeUp(spot).orElse(null));
    changed();
  }

  private Optional<Selection> takeUp(Spot spot) {
    return showing.takeUp(
        spot, mode, () -> handling.selection().map(Selection::spot).ifPresent(this::select));
  }

  /// Marks a move as illegal for a reason, until the next click.
  public void mark(Move move, Reason reason) {
    refusal = new Rebuff(move, reason);
    changed();
  }

  /// Why the last try was illegal, until the next click.
  public Optional<Reason> refusal() {
    return Optional.ofNullable(refusal).map(Rebuff::reason);
  }

  /// The square of the piece that has been taken up.
  public Optional<Square> selected() {
    return handling.selection().flatMap(Selection::square);
  }

  /// The comparison for the piece that has been taken up, or else for the side to move, if it is
  /// wanted and ready.
  public Optional<Comparison> comparison() {
    return overlays().comparison();
  }

  public List<Reason> faults() {
    return marked ? showing.study().faults() : List.of();
  }

  public RuleMarks marks() {
    return marked ? showing.study().marks() : new RuleMarks(List.of(), List.of());
  }

  /// Whether it is mate. A diagram without marks is a question, and says so only if asked.
  public Optional<Boolean> verdict() {
    boolean told = marked || showing.followsMove() || aids.wanted().mate();
    return told ? Optional.of(showing.study().isMate()) : Optional.empty();
  }

  /// Why it is mate, or is not, if that is wanted and ready.
  public Optional<MateReport> mateReport() {
    return overlays().mate();
  }

  private Aids.Answer overlays() {
    return aids.on(game(), handling.selection());
  }

  private void changed() {
    onChange.run();
    stage.redraw();
  }

  public boolean tick(double now) {
    return showing.tick(now);
  }

  public boolean input(Input input) {
    if (input instanceof Input.Press || input.equals(ENTER)) {
      showing.land();
    }
    BoardPicture picture = blank();
    switch (input) {
      case Input.Scroll(double notches) -> {
        return showing.scrolling().scroll(notches);
      }
      case Input.Draw(var from, var to) -> {
        var listener = onDraw;
        if (listener != null) {
          picture
              .squareAt(from)
              .ifPresent(a -> picture.squareAt(to).ifPresent(b -> listener.accept(a, b)));
        }
        return listener != null;
      }
      case Input.Hover(var at) -> aids.hover(picture.squareAt(at));
      default -> {}
    }
    Selection selection = handling.selection().orElse(null);
    Rebuff before = refusal;
    if (input instanceof Input.Press || input.equals(ENTER)) {
      refusal = null;
    }
    boolean taken = !showing.isThinking() && handling.input(input, picture);
    if (taken && input instanceof Input.Key) {
      followCursor(picture);
    }
    if (!Objects.equals(selection, handling.selection().orElse(null))
        || !Objects.equals(before, refusal)) {
      changed();
    }
    return taken;
  }

  private void followCursor(BoardPicture picture) {
    Square square = handling.cursor().flatMap(picture::squareAt).orElse(null);
    if (square != null && showing.scrolling().reveal(square)) {
      handling.placeCursor(blank().centre(square));
    }
  }

  private BoardPicture blank() {
    return showing.blank(switches.look().withPlayers(isGame()));
  }

  private boolean isGame() {
    return mode == Mode.TURNS
        && !game().stipulation().mustCheck()
        && game().stipulation().plies().isEmpty();
  }

  public Scene scene() {
    BoardPicture picture = blank();
    var marks = new MoveMarks(picture);
    if (showing.isFlying()) {
      if (marked) {
        showing.marksInFlight().draw(picture);
      }
      showing.drawMove(picture);
      return picture.scene();
    }
    showing.drawMove(picture);
    Aids.Answer overlays = overlays();
    marks.reach(overlays.reach());
    marks().draw(picture);
    faults().forEach(fault -> picture.fault(fault.squares()));
    handling.selection().ifPresent(marks::selected);
    overlays.comparison().ifPresent(comparison -> comparison.draw(picture));
    overlays.mate().ifPresent(marks::mate);
    if (showing.isThinking() || aids.isThinking()) {
      marks.banner("thinking", Hue.BLUE);
    } else if (verdict().orElse(false)) {
      marks.banner("mate", Hue.RED);
    }
    if (refusal != null) {
      marks.refused(refusal.move(), refusal.reason());
    }
    decoration.accept(picture);
    handling.draw(picture);
    return picture.scene();
  }

  private final class Referee implements Handling.Outcome {
    @Override
    public Optional<Selection> takeUp(Spot spot) {
      if (mode != Mode.PIECES_STAY) {
        return LiveGame.this.takeUp(spot);
      }
      if (spot instanceof Spot.OnBoard(var square)) {
        onPick.accept(square);
      }
      return Optional.empty();
    }

    @Override
    public void play(Selection selection, Move move, boolean dragged) {
      Game from = selection.game();
      showing.think(from, move, switches.notation(), () -> carryOut(from, move, dragged));
    }

    private void carryOut(Game from, Move move, boolean dragged) {
      try {
        var played = new Played(from, move, from.play(move));
        show(played, dragged ? Flight.TRAVEL : 0);
        onMove.accept(played);
      } catch (Illegal illegal) {
        refuse(new Rebuff(move, illegal.reasons().getFirst()));
      }
    }

    @Override
    public void refuse(Selection selection, Square to) {
      Rebuff.of(selection, to, isGame() ? "turn.other" : "turn." + game().turn())
          .ifPresent(this::refuse);
      if (selection.inTurn()) {
        onTry.accept(selection.attempt(to));
      }
    }

    private void refuse(Rebuff rebuff) {
      refusal = rebuff;
      onRefusal.accept(rebuff.reason());
    }
  }
}
