package banjo.tsume.engine;

import banjo.api.fairy.CheckFilter;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Paralysis;
import banjo.api.fairy.Preference;
import banjo.api.fairy.Rebirth;
import banjo.api.fairy.Rule;
import banjo.tsume.model.Board;
import banjo.tsume.model.Square;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A board, its pieces and its rules, compiled into tables once. It is immutable.
public final class Rules {
  private static final int MOST_TABLED_SQUARES = 600;

  private final List<Rule> rules;
  private final Source source;
  final Kinds kinds;
  final Grid grid;
  final Slots slots;
  final Ways[] ways;
  final @Nullable Lending lending;
  final @Nullable Rebirth rebirth;
  final Paralysis[] paralyses;
  final CheckFilter[] filters;
  final Preference[] preferences;
  final boolean rebearsCaptor;
  final boolean unpromotesVictim;
  final boolean hasNeutrals;

  /// Whether a piece may move as anything but its own kind.
  final boolean changesPowers;

  /// Whether a piece that reaches a royal piece may yet give no check.
  final boolean vetoes;

  /// Whether an attack depends on nothing but the attacker's own kind and an open line.
  final boolean direct;

  /// Whether there are [Rays]: the board is small enough for tables, and no lines overlap.
  final boolean hasRays;

  /// Whether, besides, every piece moves by its own leaps and rides.
  final boolean steady;

  /// Whether a king may stand on any square, and can always take a step to the left.
  final boolean freesKings;

  /// By square and side. Two threads may each make an entry; either will do.
  private final @Nullable Coverage[] coverages;

  private final @Nullable Approaches[] approaches;
  private final @Nullable Rays[] rays;
  private final boolean[] noDrop;
  private final int[] barred;
  private final int zone;

  /// What a problem's pieces and board bring, apart from the rules that it names.
  ///
  /// @param kinds [Kind#SHOGI], then the fairy kinds that occur
  /// @param marks as for [Slots]
  public record Source(Board board, Set<Square> noDrop, List<Kind> kinds, List<Integer> marks) {}

  /// Compiles rules that are known to combine.
  public Rules(Source source, List<Rule> rules) {
    this.source = source;
    this.rules = List.copyOf(rules);
    kinds = new Kinds(source.kinds());
    grid = new Grid(source.board(), kinds.longestLeap());
    slots = new Slots(kinds, source.marks());
    ways = new Ways[] {new Ways(kinds, grid, 0), new Ways(kinds, grid, 1)};
    lending = all(Lending.class).stream().findFirst().orElse(null);
    rebirth = all(Rebirth.class).stream().findFirst().orElse(null);
    paralyses = all(Paralysis.class).toArray(Paralysis[]::new);
    filters = all(CheckFilter.class).toArray(CheckFilter[]::new);
    preferences = all(Preference.class).toArray(Preference[]::new);
    rebearsCaptor = rebirth != null && rebirth.reborn() == Rebirth.Reborn.CAPTOR;
    unpromotesVictim = rebirth != null && rebirth.reborn() == Rebirth.Reborn.UNPROMOTED_VICTIM;
    hasNeutrals = source.marks().stream().anyMatch(Cell::isNeutral);
    changesPowers = lending != null || kinds.borrowers != 0;
    vetoes = paralyses.length + filters.length > 0;
    direct = !changesPowers && !vetoes && (kinds.hoppers | kinds.computers) == 0;
    zone = source.board().zone();
    noDrop = new boolean[grid.size()];
    source.noDrop().forEach(square -> noDrop[grid.square(square)] = true);
    barred = source.kinds().stream().mapToInt(this::barredRanks).toArray();
    hasRays = grid.size() <= MOST_TABLED_SQUARES && kinds.rideEverySquare();
    steady = hasRays && !changesPowers && kinds.areSimple() && ways[0].lines.length <= Long.SIZE;
    freesKings = barred[Kinds.KING] == 0 && source.board().margin() > 0;
    coverages = new Coverage[steady ? 2 * grid.size() : 0];
    rays = new Rays[hasRays ? 2 * grid.size() : 0];
    approaches = new Approaches[coverages.length];
  }

  private int barredRanks(Kind kind) {
    int usual = kind == Kind.KNIGHT ? 2 : kind == Kind.PAWN || kind == Kind.LANCE ? 1 : 0;
    return rules.stream()
        .mapToInt(rule -> rule.barredRanks(kind, usual))
        .filter(ranks -> ranks != usual)
        .min()
        .orElse(usual);
  }

  Rays rays(int square, int side) {
    Rays table = rays[2 * square + side];
    if (table == null) {
      table = new Rays(this, square, side);
      rays[2 * square + side] = table;
    }
    return table;
  }

  Coverage coverage(int square, int side) {
    Coverage table = coverages[2 * square + side];
    if (table == null) {
      table = new Coverage(this, square, side);
      coverages[2 * square + side] = table;
    }
    return table;
  }

  Approaches approaches(int square, int side) {
    Approaches table = approaches[2 * square + side];
    if (table == null) {
      table = new Approaches(this, square, side);
      approaches[2 * square + side] = table;
    }
    return table;
  }

  /// The rules of one type.
  public <T> List<T> all(Class<T> type) {
    return rules.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public Source source() {
    return source;
  }

  public Kinds kinds() {
    return kinds;
  }

  public Grid grid() {
    return grid;
  }

  public Slots slots() {
    return slots;
  }

  /// Whether a hand can hold no more different pieces than the engine has room for.
  public boolean fits() {
    return slots.count() <= Slots.LIMIT;
  }

  /// Whether a fuller hand can only add moves. It can take some away where a rule prefers moves.
  public boolean handsOnlyHelp() {
    return preferences.length == 0;
  }

  /// Whether a rebirth moves the captor, and not its victim.
  public boolean rebearsCaptor() {
    return rebearsCaptor;
  }

  public boolean forbidsDrop(int square) {
    return noDrop[square];
  }

  /// Whether a piece may not stand on a square.
  public boolean bars(int cell, int square) {
    int ranks = barred[Cell.kind(cell)];
    return ranks != 0 && !Cell.isNeutral(cell) && grid.depth(square, Cell.facing(cell, 0)) <= ranks;
  }

  /// Whether a piece may promote when a side moves it from one square to another.
  public boolean mayPromote(int cell, int side, int from, int to) {
    return kinds.promotes(cell) && (grid.depth(from, side) <= zone || grid.depth(to, side) <= zone);
  }

  /// What a victim is when it is reborn.
  public int rebornVictim(int victim) {
    return unpromotesVictim ? kinds.unpromoted(victim) : victim;
  }
}
