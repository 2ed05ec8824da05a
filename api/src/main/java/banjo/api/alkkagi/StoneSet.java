package banjo.api.alkkagi;

import banjo.api.text.Text;
import java.util.List;

/// The stones that a game is played with.
@FunctionalInterface
public interface StoneSet {
  /// One side's stones. The first stands in the middle of the row and on the player's card; the
  /// rest follow outwards. No radius may exceed a sixteenth of the board's size.
  ///
  /// @param count how many to give, from 3 to 13
  List<Kind> kinds(Side side, int count);

  /// What a side is called: Black or White, unless the set has its own names.
  default Text name(Side side) {
    return side == Side.BLACK ? Text.of("Black", "黒", "흑") : Text.of("White", "白", "백");
  }
}
