package banjo.api.fairy;

import java.util.List;

/// The board as a rule sees it. It is valid only during the call that it is given to.
///
/// A square is a number with no meaning of its own; [#NONE] stands for any place off the board. The
/// methods that ask about a piece need a square that has one, except where they say otherwise.
public interface Position {
  /// No square.
  int NONE = -1;

  /// How many files there are. On an endless board, more than play can reach.
  int files();

  /// How many ranks there are.
  int ranks();

  /// The square with this file (1 is on the right) and rank (1 is at the top), or [#NONE].
  int square(int file, int rank);

  /// A square's file.
  int file(int square);

  /// A square's rank.
  int rank(int square);

  /// Whether a piece stands there. A stone is no piece, and [#NONE] has none.
  boolean hasPiece(int square);

  /// The first square after this one that has a piece, or [#NONE]. Start with [#NONE]. A rule that
  /// walks all pieces depends on the whole board, and so is solved more slowly.
  int nextPiece(int after);

  /// The piece's own kind, whatever it moves as.
  Kind kind(int square);

  /// The piece's side. A neutral piece is on the side whose moves or checks are being worked out.
  Side side(int square);

  /// Whether the piece is neutral.
  boolean isNeutral(int square);

  /// Whether the piece is a king, or is otherwise royal.
  boolean isRoyal(int square);

  /// The square in front of the piece as it faces, or [#NONE].
  int ahead(int square);

  /// The square behind the piece as it faces, or [#NONE].
  int behind(int square);

  /// Whether both squares have pieces, of one side. A neutral piece is everyone's friend.
  boolean areFriends(int square, int other);

  /// Whether both squares have pieces, of opposite sides. A neutral piece is everyone's enemy.
  boolean areEnemies(int square, int other);

  /// Whether the piece could promote in going to `to`.
  boolean canPromote(int from, int to);

  /// Whether the piece on `from` would double pawns by standing on this file.
  boolean wouldDoublePawns(int from, int file);

  /// The kinds whose moves the piece has, at the stage of the hook that asks.
  List<Kind> powers(int square);

  /// Whether the piece has this kind's moves, at the stage of the hook that asks.
  boolean movesAs(int square, Kind kind);

  /// Whether the piece on `from` could capture on `to`, at the stage of the hook that asks.
  boolean attacks(int from, int to);

  /// Whether the piece on `from` could capture on `to` if it had this kind's moves.
  boolean attacksAs(int from, Kind kind, int to);

  /// The square of an enemy piece whose own kind is `kind` and that [#attacks] the piece on
  /// `square`, or [#NONE].
  int attacker(int square, Kind kind);

  /// Names to `attackers` every enemy piece that [#attacks] the piece on `square`.
  void attackers(int square, Lending.Lenders attackers);
}
