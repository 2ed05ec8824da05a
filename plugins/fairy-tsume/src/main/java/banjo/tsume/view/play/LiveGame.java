package banjo.tsume.view.play;

import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Scene;
import banjo.api.text.Messages;
import banjo.api.variant.Input;
import banjo.api.variant.Stage;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.MateReport;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Diagram;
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
  private static final Messages MESSAGES = new Messages(LiveGame.class);

  private static final Input ENTER = new Input.Key(KeyEvent.VK_ENTER, false);

  private final Stage stage;
  private final Switches switches;
  private final Handling handling = new Handling(new Referee());
  private Study study;
  private final Scrolling scrolling;
  private Mode mode = Mode.TURNS;
  private boolean aids = true;
  private boolean marked = true;
  private boolean explainsMate;
  private double now;

  private @Nullable Move last;
  private boolean retracted;
  private @Nullable Flight flight;
  private @Nullable Reason refusal;
  private @Nullable Square hovered;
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
    study = new Study(game);
    scrolling = new Scrolling(study.diagram());
  }

  public Game game() {
    return study.game();
  }

  public void setMode(Mode mode) {
    this.mode = mode;
    handling.select(null);
  }

  /// Sets whether reach and the comparison may be shown.
  public void setAids(boolean aids) {
    this.aids = aids;
  }

  /// Sets whether checks, loans, paralyses and the like are drawn.
  public void setMarked(boolean marked) {
    this.marked = marked;
  }

  /// Sets whether the board shows why the position is mate, or is not.
  public void setExplainsMate(boolean explainsMate) {
    this.explainsMate = explainsMate;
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
    set(game, null);
    changed();
  }

  /// Plays a move, with animation.
  public void show(Played played) {
    show(played, 0);
  }

  private void show(Played played, double skipped) {
    set(played.after(), played.move());
    fly(played, skipped, false);
    changed();
  }

  /// Jumps to the position after a move.
  public void showAfter(Played played) {
    set(played.after(), played.move());
    changed();
  }

  /// Takes a move back, as in a retro problem.
  public void showRetracted(Played played, boolean animated) {
    set(played.before(), played.move());
    retracted = true;
    if (animated) {
      fly(played, 0, true);
    }
    changed();
  }

  private void set(Game game, @Nullable Move move) {
    study = new Study(game);
    study.thinkAhead(stage);
    scrolling.follow(study.diagram(), move);

    last = move;
    retracted = false;
    flight = null;
    refusal = null;
    handling.select(null);
  }

  private void fly(Played played, double skipped, boolean backwards) {
    if (!stage.reducedMotion()) {
      now = stage.now();
      flight = new Flight(played, played.before().effects(played.move()), now - skipped, backwards);
    }
  }

  /// Takes up the piece on a square, as a click would.
  public void select(Square square) {
    handling.select(Selection.of(new Spot.OnBoard(square), study, mode).orElse(null));
    changed();
  }

  /// Marks the squares of a reason, until the next click.
  public void mark(Reason reason) {
    refusal = reason;
    changed();
  }

  /// Why the last try was illegal, until the next click.
  public Optional<Reason> refusal() {
    return Optional.ofNullable(refusal);
  }

  /// The square of the piece that has been taken up.
  public Optional<Square> selected() {
    return handling.selection().flatMap(Selection::square);
  }

  /// The comparison for the piece that has been taken up, or else for the side to move.
  public Comparison comparison() {
    return new Aids(study, switches, handling.selection()).comparison();
  }

  public List<Reason> faults() {
    return study.faults();
  }

  public RuleMarks marks() {
    return study.marks();
  }

  /// Whether it is mate. A bare diagram may be a question, so that says nothing until it is asked.
  public Optional<Boolean> verdict() {
    boolean told = last != null || explains() || !study.inCheck();
    return told ? Optional.of(study.isMate()) : Optional.empty();
  }

  private boolean explains() {
    return explainsMate || (aids && switches.mate());
  }

  public MateReport mateReport() {
    return study.report();
  }

  private void changed() {
    onChange.run();
    stage.redraw();
  }

  public boolean tick(double now) {
    this.now = now;
    if (flight != null && flight.isOver(now)) {
      flight = null;
    }
    return flight != null;
  }

  public boolean input(Input input) {
    if (input instanceof Input.Press || input.equals(ENTER)) {
      flight = null;
    }
    BoardPicture picture = blank();
    switch (input) {
      case Input.Scroll(double notches) -> {
        return scrolling.scroll(notches);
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
      case Input.Hover(var at) -> hovered = picture.squareAt(at).orElse(null);
      default -> {}
    }
    Selection selection = handling.selection().orElse(null);
    Reason refused = refusal;
    if (input instanceof Input.Press || input.equals(ENTER)) {
      refusal = null;
    }
    boolean taken = handling.input(input, picture);
    if (taken && input instanceof Input.Key) {
      followCursor(picture);
    }
    if (!Objects.equals(selection, handling.selection().orElse(null))
        || !Objects.equals(refused, refusal)) {
      changed();
    }
    return taken;
  }

  private void followCursor(BoardPicture picture) {
    Square square = handling.cursor().flatMap(picture::squareAt).orElse(null);
    if (square != null && scrolling.reveal(square)) {
      handling.placeCursor(blank().centre(square));
    }
  }

  /// A move in flight is drawn over the position after it, even when it flies backwards.
  private BoardPicture blank() {
    Diagram diagram =
        flight != null && flight.backwards() ? flight.played().after().diagram() : study.diagram();
    return new BoardPicture(diagram, game().rulebook(), switches.look(), scrolling.window());
  }

  public Scene scene() {
    BoardPicture picture = blank();
    if (flight != null) {
      flight.draw(picture, now);
      return picture.scene();
    }
    var marks = new MoveMarks(picture);
    var switched = new Aids(study, switches, handling.selection());
    if (last != null && retracted) {
      marks.retracted(last);
    } else if (last != null) {
      marks.last(last);
    }
    if (aids) {
      switched.reach(picture, hovered);
    }
    if (marked) {
      study.marks().draw(picture);
      study.faults().forEach(fault -> picture.fault(fault.squares()));
    }
    handling.selection().ifPresent(marks::selected);
    if (aids && switches.compare()) {
      switched.comparison().draw(picture);
    }
    if (explains()) {
      marks.mate(study.report());
    }
    if (verdict().orElse(false)) {
      marks.banner("mate", Hue.RED);
    }
    if (refusal != null) {
      picture.fault(refusal.squares());
    }
    decoration.accept(picture);
    handling.draw(picture);
    return picture.scene();
  }

  private final class Referee implements Handling.Outcome {
    @Override
    public Optional<Selection> takeUp(Spot spot) {
      if (mode != Mode.PIECES_STAY) {
        return Selection.of(spot, study, mode);
      }
      if (spot instanceof Spot.OnBoard(var square)) {
        onPick.accept(square);
      }
      return Optional.empty();
    }

    @Override
    public void play(Selection selection, Move move, boolean dragged) {
      try {
        var played = new Played(selection.game(), move, selection.game().play(move));
        show(played, dragged ? Flight.TRAVEL : 0);
        onMove.accept(played);
      } catch (Illegal illegal) {
        refuse(illegal.reasons().getFirst());
      }
    }

    @Override
    public void refuse(Selection selection, Square to) {
      if (selection.inTurn()) {
        selection.game().objection(selection.attempt(to)).ifPresent(this::refuse);
        onTry.accept(selection.attempt(to));
      } else {
        refuse(new Reason(MESSAGES.get("turn." + game().turn()), List.of(), null));
      }
    }

    private void refuse(Reason reason) {
      refusal = reason;
      onRefusal.accept(reason);
    }
  }
}
