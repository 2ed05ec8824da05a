package banjo.tsume.view.tour;

import banjo.api.fairy.Side;
import banjo.api.scene.Scene;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Influence;
import banjo.tsume.game.Reason;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Remark;
import banjo.tsume.model.Move;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Drawings;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.board.RuleMarks;
import banjo.tsume.view.board.Window;
import banjo.tsume.view.play.Comparison;
import banjo.tsume.view.play.MoveMarks;
import banjo.tsume.view.play.Played;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A position on a tour, with the way that it was reached and what is said about it.
public record Stop(Game game, Arrival arrival, Remark remark) {
  /// What happened last.
  public sealed interface Arrival {}

  /// Nothing moved.
  public record Still() implements Arrival {}

  /// A move was played.
  ///
  /// @param previous the move before it, for notation
  public record Forward(Played played, @Nullable Move previous) implements Arrival {}

  /// A move was taken back.
  public record Backward(Played played, Retraction retraction) implements Arrival {}

  /// An illegal move was tried, and the position stayed.
  public record Refused(Move move, Reason reason) implements Arrival {}

  /// The position after a move, with nothing said.
  static Stop after(Played played, Stop before) {
    return new Stop(played.after(), new Forward(played, before.move().orElse(null)), Remark.NONE);
  }

  /// A step with nothing of the rules in it, so that it outlives their plugin.
  record Deed(Side mover, Act act) {}

  Deed deed() {
    return switch (arrival) {
      case Forward(var played, _) -> new Deed(played.before().turn(), new Act.Play(played.move()));
      case Backward(var played, var retraction) ->
          new Deed(played.after().turn(), new Act.TakeBack(retraction));
      case Still _, Refused _ -> new Deed(game.turn(), Act.PAUSE);
    };
  }

  /// The stop that a step leads to from this one.
  Stop then(Deed deed) throws Illegal {
    Game from = deed.mover() == game.turn() ? game : game.withTurn(deed.mover());
    Game to = deed.act().on(from);
    Arrival how =
        switch (deed.act()) {
          case Act.Play(var move) -> new Forward(new Played(from, move, to), move().orElse(null));
          case Act.TakeBack(var back) -> new Backward(new Played(to, back.move(), from), back);
          case Act.Try(var move) ->
              from.objection(move)
                  .<Arrival>map(why -> new Refused(move, why))
                  .orElseGet(Still::new);
          case Act.Pause _ -> new Still();
        };
    return new Stop(deed.act().changesPosition() ? to : game, how, Remark.NONE);
  }

  Stop with(Remark remark) {
    return new Stop(game, arrival, remark);
  }

  /// Whether anything on the board shows a rule at work.
  public boolean showsRule() {
    return remark.select().isPresent()
        || !game.mysteries().isEmpty()
        || arrival instanceof Backward
        || move()
            .filter(move -> move instanceof Move.Step step && step.reborn() != null)
            .isPresent()
        || game.influences().stream().anyMatch(influence -> !(influence instanceof Influence.Check))
        || game.isMate();
  }

  /// The move that was played to get here.
  public Optional<Move> move() {
    return arrival instanceof Forward(var played, _)
        ? Optional.of(played.move())
        : Optional.empty();
  }

  /// What happened last in notation, or the empty string.
  public String label(Notation notation) {
    try {
      return switch (arrival) {
        case Still _ -> "";
        case Forward(var played, var previous) ->
            mark(played) + notation.move(played.before(), played.move(), previous);
        case Backward(var played, var retraction) ->
            "◀◀ " + mark(played) + notation.retraction(played.after(), retraction);
        case Refused(var move, _) -> Findings.spelled(game, move, notation) + " ×";
      };
    } catch (Illegal illegal) {
      throw new IllegalStateException("A move that was taken back cannot be spelled", illegal);
    }
  }

  private static String mark(Played played) {
    return switch (played.before().turn()) {
      case ATTACKER -> "☗ ";
      case DEFENDER -> "☖ ";
    };
  }

  /// Draws the teacher's marks.
  void decorate(BoardPicture picture) {

    Drawings.draw(remark.marks(), picture);
  }

  /// A still picture, for a preview or a thumbnail.
  public Scene picture(Look look) {
    var rules = RuleMarks.of(game);
    List<Move> selected =
        remark.select().map(square -> MoveMarks.from(square, game)).orElse(List.of());
    var picture =
        look.form() == Look.Form.CLOSE_UP
            ? new BoardPicture(game.diagram(), game.rulebook(), look, closeUp(rules, selected))
            : new BoardPicture(game.diagram(), game.rulebook(), look);
    var marks = new MoveMarks(picture);
    switch (arrival) {
      case Forward(var played, _) -> marks.last(played.move());
      case Backward(var played, _) -> marks.retracted(played.move());
      case Refused(var move, var reason) -> marks.refused(move, reason);
      case Still _ -> {}
    }
    rules.draw(picture);
    marks.targets(selected);
    if (remark.show().contains(Remark.Overlay.COMPARE)) {
      Comparison.at(game, remark.select()).draw(picture);
    }
    if (remark.show().contains(Remark.Overlay.MATE)) {
      marks.mate(game.mateReport());
    }
    decorate(picture);
    return picture.scene();
  }

  /// The part of the board where the rule shows, or else where the pieces are.
  private Window closeUp(RuleMarks rules, List<Move> selected) {
    var squares = new ArrayList<Square>();
    for (Influence influence : rules.influences()) {
      squares.addAll(RuleMarks.squares(influence));
    }
    remark.marks().forEach(mark -> squares.addAll(List.of(mark.from(), mark.to())));
    remark.select().ifPresent(squares::add);
    for (Move move : Stream.concat(selected.stream(), move().stream()).toList()) {
      if (move instanceof Move.Step step && step.reborn() != null) {
        squares.addAll(List.of(step.to(), step.reborn()));
      }
    }
    if (arrival instanceof Backward(_, Retraction(Move.Step step, _))) {
      squares.addAll(List.of(step.from(), step.to()));
    }
    Window focus = Window.around(game.diagram().board(), squares);
    var all = Window.occupied(game.diagram()).toList();
    if (squares.isEmpty() || !rules.mysteries().isEmpty()) {
      squares.addAll(all);
    } else {
      all.stream().filter(square -> focus.grown().contains(square)).forEach(squares::add);
    }
    return Window.around(game.diagram().board(), squares);
  }
}
