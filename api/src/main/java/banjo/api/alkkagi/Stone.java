package banjo.api.alkkagi;

import banjo.api.scene.Point;

/// A stone in a game.
///
/// @param place its centre, or where that crossed the edge if it is out
/// @param out whether it has fallen off the board
public record Stone(Side side, Kind kind, Point place, boolean out) {
  /// This stone, standing on the board at another place.
  public Stone at(Point place) {
    return new Stone(side, kind, place, false);
  }
}
