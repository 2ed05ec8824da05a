package banjo.tsume.solver;

import banjo.api.text.Text;
import banjo.tsume.model.Solution;
import java.util.List;
import java.util.Locale;

/// A composer's judgement of a problem.
///
/// @param text the judgement in a sentence, with any limit that stopped the search
public record Verdict(Status status, Text text, List<Flaw> flaws) {
  /// The judgement in a word.
  public enum Status {
    SOUND,
    NO_SOLUTION,
    /// There is a solution, and at least one flaw.
    FLAWED,
    /// A limit stopped the search.
    INCOMPLETE
  }

  /// The kinds of flaw, the gravest first.
  public enum Fault {
    SHORTER_SOLUTION,
    OTHER_SOLUTIONS,
    TOO_FEW_SOLUTIONS,
    PIECES_LEFT,
    FREE_CHOICE
  }

  /// A flaw, with a line that shows it.
  public record Flaw(Fault fault, Text text, Solution line) {}

  /// One word for programs: `sound`, `no-solution`, `incomplete`, or the gravest flaw, such as
  /// `shorter-solution`.
  public String id() {
    Enum<?> word = status == Status.FLAWED ? flaws.getFirst().fault() : status;
    return word.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
