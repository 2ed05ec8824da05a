package banjo.api.alkkagi;

import java.util.List;

/// A moment in a flick, for a [HouseRule] to judge.
///
/// @param flicker who flicked
/// @param number which flick of the game this is, from 1
/// @param stones every stone of the game as it is at this moment, those that are out included
/// @param fallen the stones that this flick has sent off so far, earliest first
public record Turn(Side flicker, int number, List<Stone> stones, List<Stone> fallen) {
  /// Copies the lists.
  public Turn {
    stones = List.copyOf(stones);
    fallen = List.copyOf(fallen);
  }

  /// Whether this flick has sent off a stone of the given side.
  public boolean lost(Side side) {
    return fallen.stream().anyMatch(stone -> stone.side() == side);
  }
}
