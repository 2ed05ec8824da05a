package banjo.tsume.engine;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.fairy.Side;
import java.util.List;

/// A position as the hooks of one stage see it. It notes every square that a hook looks at.
final class View implements Position {
  private final State state;
  private final Powers powers;
  private final Powers.Stage stage;
  private final Grid grid;
  private final Kinds kinds;
  private final Reach reach;

  View(State state, Powers powers, Powers.Stage stage) {
    this.state = state;
    this.powers = powers;
    this.stage = stage;
    grid = state.rules.grid;
    kinds = state.rules.kinds;
    reach = new Reach(state, this);
  }

  private int read(int square) {
    if (square == NONE) {
      return Cell.WALL;
    }
    Watch watch = powers.watch;
    if (watch != null) {
      watch.noteChange(square);
    }
    return state.cells[square];
  }

  private void readEverything() {
    if (powers.watch != null) {
      powers.watch.noteEverything();
    }
  }

  int piece(int square) {
    int cell = read(square);
    if (!Cell.isPiece(cell)) {
      throw new IllegalArgumentException("asked about a piece on a square that has none");
    }
    return cell;
  }

  /// The set of just this kind, which is empty if the problem has no such kind.
  long bit(Kind kind) {
    int index = kinds.indexOf(kind);
    return index < 0 ? 0 : 1L << index;
  }

  @Override
  public int files() {
    return grid.board().files();
  }

  @Override
  public int ranks() {
    return grid.board().ranks();
  }

  @Override
  public int square(int file, int rank) {
    return grid.square(file, rank);
  }

  @Override
  public int file(int square) {
    return grid.file(square);
  }

  @Override
  public int rank(int square) {
    return grid.rank(square);
  }

  @Override
  public boolean hasPiece(int square) {
    return Cell.isPiece(read(square));
  }

  @Override
  public int nextPiece(int after) {
    readEverything();
    return state.nextPiece(after);
  }

  @Override
  public Kind kind(int square) {
    return kinds.get(piece(square));
  }

  @Override
  public Side side(int square) {
    return Cell.facing(piece(square), powers.acting) == 0 ? Side.ATTACKER : Side.DEFENDER;
  }

  @Override
  public boolean isNeutral(int square) {
    return Cell.isNeutral(piece(square));
  }

  @Override
  public boolean isRoyal(int square) {
    return Cell.isRoyal(piece(square));
  }

  @Override
  public int ahead(int square) {
    return along(square, 1);
  }

  @Override
  public int behind(int square) {
    return along(square, -1);
  }

  private int along(int square, int forward) {
    int next = square + grid.delta(0, forward, Cell.facing(piece(square), powers.acting));
    return state.cells[next] == Cell.WALL ? NONE : next;
  }

  @Override
  public boolean areFriends(int square, int other) {
    return (read(square) & read(other) & Cell.NEUTRAL) != 0;
  }

  @Override
  public boolean areEnemies(int square, int other) {
    return square != other && Cell.areEnemies(read(square), read(other));
  }

  @Override
  public boolean canPromote(int from, int to) {
    return state.rules.mayPromote(piece(from), powers.facing(from), from, to);
  }

  @Override
  public boolean wouldDoublePawns(int from, int file) {
    int cell = piece(from);
    if (Cell.kind(cell) != Kinds.PAWN) {
      return false;
    }
    for (int rank = 1; rank <= ranks(); rank++) {
      int other = read(square(file, rank));
      if (square(file, rank) != from
          && Cell.kind(other) == Kinds.PAWN
          && (other & cell & Cell.NEUTRAL) != 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public List<Kind> powers(int square) {
    return kinds.listOf(powers.at(stage, square, piece(square)));
  }

  @Override
  public boolean movesAs(int square, Kind kind) {
    return (powers.at(stage, square, piece(square)) & bit(kind)) != 0;
  }

  @Override
  public boolean attacks(int from, int to) {
    return reaches(from, powers.at(stage, from, piece(from)), to);
  }

  @Override
  public boolean attacksAs(int from, Kind kind, int to) {
    piece(from);
    return reaches(from, bit(kind), to);
  }

  private boolean reaches(int from, long set, int to) {
    int count = reach.list(from, powers.facing(from), set);
    if (powers.watch != null) {
      if ((set & kinds.hoppers) != 0) {
        readEverything();
      }
      for (int i = 0; i < count; i++) {
        read(reach.square(i));
      }
    }
    return from != to && reach.capturesOn(to);
  }

  @Override
  public void attackers(int square, Lending.Lenders attackers) {
    for (int from = nextPiece(NONE); from != NONE; from = nextPiece(from)) {
      if (areEnemies(square, from) && attacks(from, square)) {
        attackers.add(from);
      }
    }
  }

  @Override
  public int attacker(int square, Kind kind) {
    int victim = piece(square);
    int wanted = kinds.indexOf(kind);
    if (wanted < 0) {
      return NONE;
    }
    boolean anyPowers = state.rules.lending != null || (kinds.borrowers >> wanted & 1) != 0;
    long possible = anyPowers ? -1L : 1L << wanted;
    if ((possible & (kinds.hoppers | kinds.computers)) != 0) {
      return attackerAnywhere(square, wanted);
    }
    int enemy = Cell.facing(victim, powers.acting) ^ 1;
    int found = attackerOnLines(square, wanted, possible, enemy);
    return found == NONE && state.rules.hasNeutrals
        ? attackerOnLines(square, wanted, possible, enemy ^ 1)
        : found;
  }

  private int attackerAnywhere(int square, int wanted) {
    for (int from = nextPiece(NONE); from != NONE; from = nextPiece(from)) {
      if (Cell.kind(state.cells[from]) == wanted
          && areEnemies(square, from)
          && attacks(from, square)) {
        return from;
      }
    }
    return NONE;
  }

  /// Looks outwards from the victim. Where nothing is found, only the wanted kind can change that
  /// by arriving, so far fewer moves need trying than if each square counted as read.
  private int attackerOnLines(int square, int wanted, long possible, int facing) {
    Ways ways = state.rules.ways[facing];
    char[] cells = state.cells;
    Watch watch = powers.watch;
    for (int line = 0; line < ways.lines.length; line++) {
      if ((ways.near[line] & possible) == 0) {
        continue;
      }
      int back = -ways.lines[line];
      boolean rides = (ways.far[line] & possible) != 0;
      int from = rides ? Attacks.firstOccupied(cells, square, back) : square + back;
      int cell = cells[from];
      long needed = from == square + back ? ways.near[line] : ways.far[line];
      boolean found =
          Cell.kind(cell) == wanted
              && Cell.areEnemies(cell, cells[square])
              && powers.facing(from) == facing
              && (powers.at(stage, from, read(from)) & needed) != 0;
      if (watch != null) {
        for (int passed = from; passed != square; passed -= back) {
          watch.noteArrival(passed, found ? -1L : 1L << wanted);
        }
        if (rides) {
          watch.noteLeaving(from);
        }
      }
      if (found) {
        return from;
      }
    }
    return NONE;
  }
}
