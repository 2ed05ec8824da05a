package banjo.tsume.view.tour;

import banjo.tsume.view.play.LiveGame;
import banjo.tsume.view.play.Switches;

/// Puts the stops of one script on a live board, with the overlays that each asks for.
final class Screening {
  /// How a stop comes onto the board.
  enum Motion {
    JUMP,
    PLAY,
    /// The user has just played the move.
    NONE
  }

  private final LiveGame board;
  private final Overlays overlays;
  private Stop shown;
  private boolean moving;

  Screening(LiveGame board, Switches switches, Stop first, Runnable onChange) {
    this.board = board;
    overlays = new Overlays(switches);
    shown = first;
    board.decorate(picture -> shown.decorate(picture));
    board.onChange(() -> {
      if (!moving) {
        onChange.run();
      }
    });
  }

  LiveGame board() {
    return board;
  }

  void show(Stop stop, Motion motion) {
    shown = stop;
    moving = true;
    try {
      overlays.enter(stop);
      switch (stop.arrival()) {
        case Stop.Forward _ when motion == Motion.NONE -> {}
        case Stop.Forward(var played, _) when motion == Motion.PLAY -> board.show(played);
        case Stop.Forward(var played, _) -> board.showAfter(played);
        case Stop.Backward(var played, _) -> board.showRetracted(played, motion == Motion.PLAY);
        case Stop.Still _ -> board.show(stop.game());
        case Stop.Refused(var move, var reason) -> {
          board.show(stop.game());
          board.mark(move, reason);
        }
      }
      stop.remark().select().ifPresent(board::select);
    } finally {
      moving = false;
    }
  }

  /// Gives back the overlays that the stop switched on.
  void pause() {
    board.stopThinking();
    overlays.leave();
  }

  void resume() {
    overlays.enter(shown);
  }
}
