package banjo.tsume.model;

/// A piece on the board.
///
/// @param kind the id of a kind (`P`, `+R`, `pao`), or of the rule that hides its kind
/// @param royal always true for a king
public record Piece(String kind, Owner owner, boolean royal) {
  public Piece {
    royal |= kind.equals("K");
  }

  public Piece(String kind, Owner owner) {
    this(kind, owner, false);
  }
}
