package banjo.tsume.engine;

import banjo.api.fairy.CheckFilter;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Paralysis;
import banjo.api.fairy.Position;
import banjo.api.fairy.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/// Answers questions about single pieces, with the rules and squares behind each answer. `acting`
/// is always the side for which neutral pieces act.
public final class Inspector {
  private final State state;
  private final Rules rules;
  private final Powers powers;
  private final Reach reach;

  /// A kind that a piece moves as, from whom, and by which rule.
  public record Loan(Kind kind, int lender, String rule) {}

  /// A piece that paralyses, and by which rule.
  public record Paralyser(int square, Rule rule) {}

  /// A square that a piece reaches, and whether for moving or for capturing.
  public record Target(int square, boolean moves, boolean captures) {}

  /// A jump over a hurdle.
  public record Hop(int hurdle, int to) {}

  /// Inspects a state, which no other thread may use meanwhile.
  public Inspector(State state) {
    this.state = state;
    rules = state.rules;
    powers = new Powers(state);
    reach = new Reach(state, powers.own);
  }

  /// The squares that have pieces.
  public int[] pieces() {
    return IntStream.iterate(state.nextPiece(-1), square -> square >= 0, state::nextPiece)
        .toArray();
  }

  public List<Loan> loans(int square, int acting) {
    powers.acting = acting;
    var loans = new ArrayList<Loan>();
    Rule lending = rules.lending;
    if (lending != null) {
      String id = lending.about().id();
      powers.lend(square, from -> loans.add(new Loan(powers.own.kind(from), from, id)));
    }
    long lent = powers.at(Powers.Stage.LENT, square, state.cells[square]);
    for (long left = lent & rules.kinds.borrowers; left != 0; left &= left - 1) {
      String id = rules.kinds.get(Long.numberOfTrailingZeros(left)).id();
      powers.borrow(square, left & -left, (kind, from) -> loans.add(new Loan(kind, from, id)));
    }
    return loans;
  }

  public Optional<Paralyser> paralyser(int square, int acting) {
    powers.acting = acting;
    for (Paralysis rule : rules.paralyses) {
      int by = powers.paralyser(rule, square);
      if (by != Position.NONE) {
        return Optional.of(new Paralyser(by, rule));
      }
    }
    return Optional.empty();
  }

  /// What a piece's powers reach, paralysed or not.
  public List<Target> targets(int square, int acting) {
    return targets(square, powersOf(square, acting));
  }

  /// What a piece would reach as its own kind.
  public List<Target> ownTargets(int square, int acting) {
    powers.acting = acting;
    return targets(square, 1L << state.cells[square]);
  }

  /// What a piece reaches by working it out, or nothing if it has no such way.
  public List<Target> computedTargets(int square, int acting) {
    return targets(square, powersOf(square, acting) & rules.kinds.computers);
  }

  private long powersOf(int square, int acting) {
    powers.acting = acting;
    return powers.of(square, state.cells[square]);
  }

  private List<Target> targets(int square, long set) {
    int last = state.lastLanding();
    return IntStream.range(0, reach.list(square, powers.facing(square), set))
        .mapToObj(i -> new Target(reach.square(i), reach.moves(i), reach.captures(i)))
        .filter(target -> target.square() <= last)
        .toList();
  }

  /// The hops by which a piece could move or capture now.
  public List<Hop> hops(int square, int acting) {
    var hops = new ArrayList<Hop>();
    long set = powersOf(square, acting) & rules.kinds.hoppers;
    for (; set != 0; set &= set - 1) {
      for (int way : rules.ways[powers.facing(square)].hops[Long.numberOfTrailingZeros(set)]) {
        int delta = way >> Ways.FLAG_BITS;
        int hurdle = Attacks.firstOccupied(state.cells, square, delta);
        if (state.cells[hurdle] != Cell.WALL) {
          boolean ridesOn = (way & Ways.RIDES_ON) != 0;
          int to = ridesOn ? Attacks.firstOccupied(state.cells, hurdle, delta) : hurdle + delta;
          if (state.cells[to] == 0 || Cell.areEnemies(state.cells[square], state.cells[to])) {
            hops.add(new Hop(hurdle, to));
          }
        }
      }
    }
    return hops;
  }

  /// Whether a piece's powers reach a square for capturing, paralysed or not.
  public boolean attacks(int from, int to, int acting) {
    powers.acting = acting;
    return powers.borrowed.attacks(from, to);
  }

  /// The rule under which an attack on a royal piece is no check, if there is one.
  public Optional<CheckFilter> excuse(int from, int royal, int acting) {
    powers.acting = acting;
    return Optional.ofNullable(powers.excuse(from, royal));
  }

  /// Each check on a side, as a [Ply#step] from the checker to the royal piece.
  public List<Long> checks(int side) {
    var checks = new ArrayList<Long>();
    for (int from : pieces()) {
      for (int i = 0; i < state.royalCount(side); i++) {
        int royal = state.royal(side, i);
        if (Cell.obeys(state.cells[from], side ^ 1)
            && attacks(from, royal, side ^ 1)
            && powers.checks(from, royal)) {
          checks.add(Ply.step(from, royal));
        }
      }
    }
    return checks;
  }

  /// A capture with each square of rebirth that fits, or nothing if it is an ordinary one.
  public long[] rebirths(long capture) {
    return new Rebirths(state, powers).of(capture).toArray();
  }
}
