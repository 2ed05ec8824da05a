package banjo.tsume.view.play;

import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.scene.Shape.Tint.Fill;
import banjo.api.text.Messages;
import banjo.tsume.game.Effect;
import banjo.tsume.model.Move;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.Badges;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/// A question on the board between moves with the same two squares: first whether to promote, then
/// where to be reborn.
///
/// @param focus the answer that Enter gives
record Choice(Selection selection, Square to, List<Move> moves, int focus) {
  private static final Messages MESSAGES = new Messages(Choice.class);
  private static final double TILE = 1.3;

  /// One answer, and the moves that remain after it.
  record Answer(Area area, List<Move> moves) {}

  List<Answer> answers(BoardPicture picture) {
    if (asksPromotion()) {
      Point at = picture.centre(to);
      Area grid = picture.grid();
      double x = Math.max(0, Math.min(at.x() - TILE / 2, grid.width() - 2 * TILE));
      double y = Math.max(0, Math.min(at.y() - TILE / 2, grid.height() - TILE));
      // The first tile stays under the pointer, so that a second click promotes.
      boolean mirrored = at.x() >= x + TILE;
      return List.of(
          new Answer(new Area(mirrored ? x + TILE : x, y, TILE, TILE), promoting(true)),
          new Answer(new Area(mirrored ? x : x + TILE, y, TILE, TILE), promoting(false)));
    }
    var answers = new ArrayList<Answer>();
    for (Move move : moves) {
      Square home = Objects.requireNonNullElse(Selection.reborn(move), to);
      answers.add(new Answer(picture.area(new Spot.OnBoard(home)), List.of(move)));
    }
    return List.copyOf(answers);
  }

  Optional<Answer> answerAt(Point point, BoardPicture picture) {
    return answers(picture).stream().filter(answer -> answer.area().contains(point)).findFirst();
  }

  Choice focusing(int answer) {
    return new Choice(
        selection, to, moves, Math.floorMod(answer, asksPromotion() ? 2 : moves.size()));
  }

  void draw(BoardPicture picture) {
    picture.lift(selection.spot());
    picture.over(new Shape.Tint(picture.grid(), Hue.BLACK.ink(0.3), Fill.SOLID));
    if (!asksPromotion()) {
      new MoveMarks(picture).rebirths(moves, true);
    }
    List<Answer> answers = answers(picture);
    for (int i = 0; i < answers.size(); i++) {
      Area area = answers.get(i).area();
      Move move = answers.get(i).moves().getFirst();
      picture.over(new Shape.Tint(area, (i == focus ? Hue.ACCENT : Hue.WHITE).ink(), Fill.SOLID));
      picture.over(new Shape.Tint(area, Hue.BLACK.ink(0.7), Fill.FRAME));
      picture.piece(outcome(move), area.centre(), 1);
      if (asksPromotion()) {
        String word = say(i == 0 ? "promote" : "decline", picture);
        picture.over(Badges.of(area.centre().plus(0, TILE / 2), word, 0.22, Hue.BLACK.ink()));
      }
    }
    if (!asksPromotion()) {
      Point at = picture.grid().centre();
      picture.over(Badges.of(at, say("whereReborn", picture), 0.34, Hue.PURPLE.ink()));
    }
  }

  private static String say(String key, BoardPicture picture) {
    return MESSAGES.get(key).in(picture.pieces().look().locale());
  }

  private Piece outcome(Move move) {
    Piece piece = selection.piece();
    for (Effect effect : selection.game().effects(move)) {
      if (effect instanceof Effect.Promotion promotion) {
        piece = promotion.piece();
      } else if (effect instanceof Effect.Rebirth rebirth && !asksPromotion()) {
        piece = rebirth.piece();
      }
    }
    return piece;
  }

  private boolean asksPromotion() {
    return !promoting(true).isEmpty() && !promoting(false).isEmpty();
  }

  private List<Move> promoting(boolean wanted) {
    return moves.stream()
        .filter(move -> (move instanceof Move.Step step && step.promotes()) == wanted)
        .toList();
  }
}
