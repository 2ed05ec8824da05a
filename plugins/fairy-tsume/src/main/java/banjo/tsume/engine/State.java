package banjo.tsume.engine;

import banjo.api.fairy.Position;
import java.util.Arrays;

/// A position that is changed in place: the board, the hands and the side to move.
public final class State {
  private static final long DEFENDER_TO_MOVE = 0x6A09E667F3BCC909L;

  final Rules rules;
  final char[] cells;

  /// By side: the squares of its royal pieces, the first `royalCount` of them.
  final int[][] royals = new int[2][];

  final int[] royalCount = new int[2];

  /// By side: a bit for each slot that is not empty.
  final long[] held = new long[2];

  int turn;

  /// How many words of `occupied` can have bits.
  int words;

  /// For each 64 squares, a word for each side, with a bit for each piece that it may move.
  private final long[] occupied;

  /// By slot, then side: how many are in hand.
  final char[] hands;

  /// By file: how many pawns each owner has there, in a byte each.
  private final int[] pawns;

  private int openFiles;
  private long boardKey;
  private long handKey;

  /// An empty board.
  public State(Rules rules) {
    this.rules = rules;
    cells = new char[rules.grid.size()];
    Arrays.fill(cells, (char) Cell.WALL);
    occupied = new long[2 * (cells.length >> 6) + 2];
    Arrays.setAll(royals, _ -> new int[1]);
    hands = new char[2 * rules.slots.count()];
    pawns = new int[rules.grid.board().files() + 1];
    open(rules.grid.board().endless() ? 1 : rules.grid.board().files());
  }

  /// A copy of a position, under rules with the same [Rules.Source].
  public State(State other, Rules rules) {
    this.rules = rules;
    cells = other.cells.clone();
    occupied = other.occupied.clone();
    for (int side = 0; side < 2; side++) {
      royals[side] = other.royals[side].clone();
      royalCount[side] = other.royalCount[side];
      held[side] = other.held[side];
    }
    hands = other.hands.clone();
    pawns = other.pawns.clone();
    turn = other.turn;
    words = other.words;
    openFiles = other.openFiles;
    boardKey = other.boardKey;
    handKey = other.handKey;
  }

  public State copy() {
    return new State(this, rules);
  }

  /// Takes the wall away from the files up to this one. An endless board opens only as far as play
  /// has gone, so that a line of attack does not run over hundreds of empty squares.
  public void open(int file) {
    Grid grid = rules.grid;
    for (; openFiles < Math.min(file, grid.board().files()); openFiles++) {
      Arrays.fill(
          cells, grid.square(openFiles + 1, 1), grid.lastSquare(openFiles + 1) + 1, (char) 0);
      words = (grid.lastSquare(openFiles + 1) >> 6) + 1;
    }
  }

  /// The highest square on which a move may land, with the board open that far.
  public int lastLanding() {
    Grid grid = rules.grid;
    if (!grid.board().endless()) {
      return cells.length - 1;
    }
    int file = leftmostFile() + grid.board().margin();
    open(file);
    return grid.lastSquare(file);
  }

  /// The highest file that has a piece, or 0.
  public int leftmostFile() {
    return rules.grid.file(lastPiece());
  }

  /// The highest square that has a piece, or 0.
  int lastPiece() {
    for (int word = words - 1; word >= 0; word--) {
      long bits = pieces(0, word) | pieces(1, word);
      if (bits != 0) {
        return word * 64 + 63 - Long.numberOfLeadingZeros(bits);
      }
    }
    return 0;
  }

  public Rules rules() {
    return rules;
  }

  public int turn() {
    return turn;
  }

  public void setTurn(int side) {
    turn = side;
  }

  public int cell(int square) {
    return cells[square];
  }

  public int count(int side, int slot) {
    return (short) hands[2 * slot + side];
  }

  /// The set of slots in which a side has something.
  public long held(int side) {
    return held[side];
  }

  /// The set of kinds that a side has in hand.
  long heldKinds(int side) {
    // The first slots are the ordinary pieces, in the order of their kinds.
    long ordinary = (2L << Kinds.PAWN) - 1;
    long kinds = held[side] & ordinary;
    for (long slots = held[side] & ~ordinary; slots != 0; slots &= slots - 1) {
      kinds |= 1L << rules.slots.cell(Long.numberOfTrailingZeros(slots), side);
    }
    return kinds;
  }

  /// The square of a side's king, if that is its only royal piece and is like any king; else 0.
  int loneKing(int side) {
    int square = royals[side][0];
    boolean ordinary =
        (cells[square] & (Cell.KIND | Cell.NEUTRAL)) == (Kinds.KING | Cell.owner(side));
    return royalCount[side] == 1 && ordinary && rules.freesKings ? square : 0;
  }

  /// A bit for each of 64 squares whose piece a side may move.
  long pieces(int side, int word) {
    return occupied[2 * word + side];
  }

  public int royalCount(int side) {
    return royalCount[side];
  }

  public int royal(int side, int index) {
    return royals[side][index];
  }

  /// A digest of the board and the side to move.
  public long boardKey() {
    return turn == 0 ? boardKey : boardKey ^ DEFENDER_TO_MOVE;
  }

  /// What [#boardKey] will be after a move.
  public long boardKeyAfter(long move) {
    long key = boardKey() ^ DEFENDER_TO_MOVE;
    int to = Ply.to(move);
    if (Ply.isDrop(move)) {
      return key ^ digest(to << 16 | rules.slots.cell(Ply.slot(move), turn));
    }
    int from = Ply.from(move);
    int cell = cells[from];
    if (to != from && cells[to] != 0) {
      key ^= digest(to << 16 | cells[to]);
      if (Ply.reborn(move) != 0 && !rules.rebearsCaptor) {
        key ^= digest(Ply.reborn(move) << 16 | rules.rebornVictim(cells[to]));
      }
    }
    int arrived = Ply.promotes(move) ? rules.kinds.promoted(cell) : cell;
    return key ^ digest(from << 16 | cell) ^ digest(landing(move) << 16 | arrived);
  }

  /// A digest of the whole position.
  public long key() {
    return boardKey() + handKey;
  }

  /// The first square after this one that has a piece, or [Position#NONE].
  public int nextPiece(int after) {
    long mask = -1L << (after + 1);
    for (int word = (after + 1) >> 6; word < words; word++, mask = -1L) {
      long bits = (pieces(0, word) | pieces(1, word)) & mask;
      if (bits != 0) {
        return word * 64 + Long.numberOfTrailingZeros(bits);
      }
    }
    return Position.NONE;
  }

  /// Whether a piece would double pawns on a square's file, not counting the pawns among `gone` and
  /// `alsoGone`, which are cells on that file or 0.
  public boolean doublesPawns(int cell, int square, int gone, int alsoGone) {
    if (Cell.kind(cell) != Kinds.PAWN) {
      return false;
    }
    int others = pawns[rules.grid.file(square)] - pawnUnit(gone) - pawnUnit(alsoGone);
    int rivals = Cell.isNeutral(cell) ? -1 : 255 * (pawnUnit(cell) | pawnUnit(cell | Cell.NEUTRAL));
    return (others & rivals) != 0;
  }

  private static int pawnUnit(int cell) {
    return Cell.kind(cell) == Kinds.PAWN ? 1 << (((cell & Cell.NEUTRAL) - Cell.ATTACKER) >> 3) : 0;
  }

  public void putStone(int square) {
    cells[square] = Cell.STONE;
  }

  /// Puts a piece on an empty square.
  public void put(int square, int cell) {
    cells[square] = (char) cell;
    toggle(square, cell, 1);
    if (Cell.isRoyal(cell)) {
      for (int side = 0; side < 2; side++) {
        if (Cell.obeys(cell, side)) {
          if (royalCount[side] == royals[side].length) {
            royals[side] = Arrays.copyOf(royals[side], royalCount[side] * 2);
          }
          royals[side][royalCount[side]++] = square;
        }
      }
    }
  }

  /// Takes the piece off a square, and returns it.
  public int remove(int square) {
    int cell = cells[square];
    cells[square] = 0;
    toggle(square, cell, -1);
    for (int side = 0; side < 2 && Cell.isRoyal(cell); side++) {
      if (Cell.obeys(cell, side)) {
        replaceRoyal(side, square, royals[side][royalCount[side] - 1]);
        royalCount[side]--;
      }
    }
    return cell;
  }

  /// Moves a piece to an empty square, or to its own.
  private void shift(int from, int to) {
    int cell = cells[from];
    cells[from] = 0;
    cells[to] = (char) cell;
    toggle(from, cell, -1);
    toggle(to, cell, 1);
    for (int side = 0; side < 2 && Cell.isRoyal(cell); side++) {
      if (Cell.obeys(cell, side)) {
        replaceRoyal(side, from, to);
      }
    }
  }

  private void replaceRoyal(int side, int square, int by) {
    int index = 0;
    while (royals[side][index] != square) {
      index++;
    }
    royals[side][index] = by;
  }

  /// Puts a piece, or none, on a square for a [Trial], and returns what stood there.
  int show(int square, int cell) {
    int before = cells[square];
    cells[square] = (char) cell;
    flip(square, before ^ cell);
    return before;
  }

  private void flip(int square, int owners) {
    int index = square >> 6 << 1;
    if (Cell.isNeutral(owners)) {
      occupied[index] ^= 1L << square;
    }
    // With no owner this flips nothing.
    occupied[index + (owners >> 7 & 1)] ^= (long) Integer.signum(owners & Cell.NEUTRAL) << square;
  }

  private void toggle(int square, int cell, int change) {
    boardKey ^= digest(square << 16 | cell);
    flip(square, cell);
    if (Cell.kind(cell) == Kinds.PAWN) {
      pawns[rules.grid.file(square)] += change * pawnUnit(cell);
    }
  }

  /// Adds to a slot of a side's hand, or takes from it.
  public void hold(int side, int slot, int change) {
    int count = count(side, slot) + change;
    hands[2 * slot + side] = (char) count;
    held[side] = count > 0 ? held[side] | 1L << slot : held[side] & ~(1L << slot);
    handKey += change * handDigest(side, slot);
  }

  private static long handDigest(int side, int slot) {
    return digest(2 * slot + side + 1);
  }

  /// Scatters a number over 64 bits, as the SplitMix generator does.
  public static long digest(long number) {
    long bits = number * 0x9E3779B97F4A7C15L;
    bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }

  /// What [#key] would be after a move.
  public long keyAfter(long move) {
    long key = boardKeyAfter(move) + handKey;
    if (Ply.isDrop(move)) {
      return key - handDigest(turn, Ply.slot(move));
    }
    int victim = Ply.to(move) == Ply.from(move) ? 0 : cells[Ply.to(move)];
    return victim != 0 && (Ply.reborn(move) == 0 || rules.rebearsCaptor)
        ? key + handDigest(turn, rules.slots.of(victim))
        : key;
  }

  /// Makes a move, legal or not.
  ///
  /// @return the captured piece or 0, which [#unmake] needs
  public int make(long move) {
    int side = turn;
    int to = Ply.to(move);
    turn ^= 1;
    if (cells[to] == Cell.WALL) {
      open(rules.grid.file(to));
    }
    if (Ply.isDrop(move)) {
      hold(side, Ply.slot(move), -1);
      put(to, rules.slots.cell(Ply.slot(move), side));
      return 0;
    }
    if (cells[to] == 0 && !Ply.promotes(move)) {
      shift(Ply.from(move), to);
      return 0;
    }
    int cell = remove(Ply.from(move));
    int victim = cells[to];
    int reborn = Ply.reborn(move);
    if (victim != 0) {
      remove(to);
      if (reborn == 0 || rules.rebearsCaptor) {
        hold(side, rules.slots.of(victim), 1);
      } else {
        put(reborn, rules.rebornVictim(victim));
      }
    }
    put(landing(move), Ply.promotes(move) ? rules.kinds.promoted(cell) : cell);
    return victim;
  }

  /// Takes back the last move.
  public void unmake(long move, int victim) {
    turn ^= 1;
    if (victim == 0 && !Ply.isDrop(move) && !Ply.promotes(move)) {
      shift(Ply.to(move), Ply.from(move));
      return;
    }
    int cell = remove(landing(move));
    if (Ply.isDrop(move)) {
      hold(turn, Ply.slot(move), 1);
      return;
    }
    if (victim != 0) {
      if (Ply.reborn(move) == 0 || rules.rebearsCaptor) {
        hold(turn, rules.slots.of(victim), -1);
      } else {
        remove(Ply.reborn(move));
      }
      put(Ply.to(move), victim);
    }
    put(Ply.from(move), Ply.promotes(move) ? rules.kinds.unpromoted(cell) : cell);
  }

  /// Where the piece that moves ends up.
  public int landing(long move) {
    return rules.rebearsCaptor && Ply.reborn(move) != 0 ? Ply.reborn(move) : Ply.to(move);
  }
}
