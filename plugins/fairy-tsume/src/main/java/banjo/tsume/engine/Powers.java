package banjo.tsume.engine;

import banjo.api.fairy.CheckFilter;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Paralysis;
import banjo.api.fairy.Position;
import banjo.api.fairy.Way;
import org.jspecify.annotations.Nullable;

/// What each piece moves as. Runs the rules' hooks in their fixed order, and shows each hook the
/// position as the hooks before it left it.
final class Powers {
  /// How far the order has been applied.
  enum Stage {
    OWN,
    LENT,
    BORROWED,
    FINAL
  }

  /// The side for which neutral pieces act.
  int acting;

  /// Where the squares that hooks look at are noted, if anywhere.
  @Nullable Watch watch;

  final View own;
  final View lent;
  final View borrowed;
  final View last;

  private final State state;
  private final Rules rules;
  private long lentKinds;
  private long borrowedKinds;
  private final Lending.Lenders lenders = this::addLender;
  private final Way.Loans loans = this::addLoan;

  Powers(State state) {
    this.state = state;
    rules = state.rules;
    own = new View(state, this, Stage.OWN);
    lent = new View(state, this, Stage.LENT);
    borrowed = new View(state, this, Stage.BORROWED);
    last = new View(state, this, Stage.FINAL);
  }

  /// The set of kinds that a piece moves as, paralysed or not.
  long of(int square, int cell) {
    if (!rules.changesPowers) {
      return 1L << cell;
    }
    long kinds = afterLending(square, cell);
    if ((kinds & rules.kinds.borrowers) == 0) {
      return kinds;
    }
    borrowedKinds = 0;
    borrow(square, kinds, loans);
    return kinds | borrowedKinds;
  }

  long at(Stage stage, int square, int cell) {
    return switch (stage) {
      case OWN -> 1L << cell;
      case LENT -> afterLending(square, cell);
      case BORROWED -> of(square, cell);
      case FINAL -> isParalysed(square) ? 0 : of(square, cell);
    };
  }

  private long afterLending(int square, int cell) {
    lentKinds = 0;
    lend(square, lenders);
    return lentKinds == 0 ? 1L << cell : lentKinds;
  }

  void lend(int square, Lending.Lenders lenders) {
    Lending lending = rules.lending;
    if (lending != null) {
      try {
        lending.lend(own, square, lenders);
      } catch (RuntimeException | LinkageError e) {
        throw RuleFault.of(lending, e);
      }
    }
  }

  private void addLender(int square) {
    lentKinds |= 1L << own.piece(square);
  }

  /// Asks each of these kinds that borrows what the piece gets.
  void borrow(int square, long kinds, Way.Loans loans) {
    for (long left = kinds & rules.kinds.borrowers; left != 0; left &= left - 1) {
      Kind kind = rules.kinds.get(Long.numberOfTrailingZeros(left));
      for (Way way : kind.ways()) {
        if (way instanceof Way.Borrowed(Way.Borrowing borrowing)) {
          try {
            borrowing.borrow(lent, square, loans);
          } catch (RuntimeException | LinkageError e) {
            throw RuleFault.of(kind.id(), e);
          }
        }
      }
    }
  }

  private void addLoan(Kind kind, int lender) {
    lent.piece(lender);
    borrowedKinds |= lent.bit(kind);
  }

  boolean isParalysed(int square) {
    for (Paralysis rule : rules.paralyses) {
      if (paralyser(rule, square) != Position.NONE) {
        return true;
      }
    }
    return false;
  }

  int paralyser(Paralysis rule, int square) {
    try {
      return rule.paralyser(borrowed, square);
    } catch (RuntimeException | LinkageError e) {
      throw RuleFault.of(rule, e);
    }
  }

  /// Whether a piece whose powers reach a royal piece gives check.
  boolean checks(int from, int royal) {
    return !rules.vetoes || (!isParalysed(from) && excuse(from, royal) == null);
  }

  /// The rule under which this attack is no check, if there is one.
  @Nullable CheckFilter excuse(int from, int royal) {
    for (CheckFilter rule : rules.filters) {
      try {
        if (!rule.isCheck(last, from, royal)) {
          return rule;
        }
      } catch (RuntimeException | LinkageError e) {
        throw RuleFault.of(rule, e);
      }
    }
    return null;
  }

  int facing(int square) {
    return Cell.facing(state.cells[square], acting);
  }
}
