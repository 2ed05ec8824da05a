package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.tsume.game.Game;
import banjo.tsume.model.Square;
import banjo.tsume.view.board.BoardPicture;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Draws the overlays that the user has switched on.
record Aids(Study study, Switches switches, Optional<Selection> selection) {
  /// Shades what a side reaches, or the selected piece, or else the one under the pointer.
  void reach(BoardPicture picture, @Nullable Square hovered) {
    Game game = selection.map(Selection::game).orElse(study.game());
    Optional<Square> piece =
        selection.flatMap(Selection::square).or(() -> Optional.ofNullable(hovered));
    new MoveMarks(picture)
        .reach(
            switch (switches.reach()) {
              case NONE -> Set.of();
              case PIECE ->
                  piece
                      .filter(study.diagram().pieces()::containsKey)
                      .map(at -> study.reach(at, game))
                      .orElse(Set.of());
              case ATTACKER -> study.reach(Side.ATTACKER);
              case DEFENDER -> study.reach(Side.DEFENDER);
            });
  }

  /// The comparison for the selected piece, or else for the side to move.
  Comparison comparison() {
    Comparison all = study.comparison(selection.map(Selection::game).orElse(study.game()).turn());
    return selection
        .map(held -> all.only(move -> Selection.startsAt(move, held.spot())))
        .orElse(all);
  }
}
