package banjo.tsume.solver;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.engine.Codec;
import banjo.tsume.engine.Cursor;
import banjo.tsume.game.Game;
import banjo.tsume.model.Move;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.solver.Verdict.Fault;
import banjo.tsume.solver.Verdict.Flaw;
import banjo.tsume.solver.Verdict.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/// Gives a composer's verdict on what a search found.
public final class Judge {
  private static final Messages MESSAGES = new Messages(Judge.class);

  private final Game game;
  private final Stipulation stipulation;

  public Judge(Game game) {
    this.game = game;
    stipulation = game.stipulation();
  }

  /// How many solutions must be seen to be sure of a verdict, with each one's mirror image.
  public int linesNeeded() {
    return 2 * stipulation.solutions() + 8;
  }

  /// The verdict of a complete search.
  ///
  /// @param lines solutions of the shortest length: all of them, or at least [#linesNeeded]
  /// @param known flaws that the search itself found
  public Verdict complete(List<Solution> lines, List<Flaw> known) {
    if (lines.isEmpty()) {
      Text none =
          stipulation.plies().isPresent()
              ? MESSAGES.get("none.within", stipulation.plies().getAsInt())
              : MESSAGES.get("none");
      return new Verdict(Status.NO_SOLUTION, none, known);
    }
    var flaws = new ArrayList<>(known);
    Solution main = lines.getFirst();
    int plies = main.moves().size();
    if (plies < stipulation.plies().orElse(0)) {
      Text text = MESSAGES.get("shorter", plies, stipulation.plies().getAsInt());
      flaws.add(new Flaw(Fault.SHORTER_SOLUTION, text, main));
    }
    compare(lines, flaws);
    lines.stream()
        .filter(this::leavesPieces)
        .findFirst()
        .ifPresent(
            line -> flaws.add(new Flaw(Fault.PIECES_LEFT, MESSAGES.get("piecesLeft"), line)));
    flaws.sort(Comparator.comparing(Flaw::fault));
    return flaws.isEmpty()
        ? new Verdict(Status.SOUND, sound(plies), flaws)
        : new Verdict(Status.FLAWED, MESSAGES.get("flawed", flaws.getFirst().text()), flaws);
  }

  private Text sound(int plies) {
    return stipulation.solutions() == 1
        ? MESSAGES.get("sound", plies)
        : MESSAGES.get("sound.many", plies, stipulation.solutions());
  }

  /// The verdict of a search that a limit stopped.
  ///
  /// @param found what is known all the same, or empty words
  public static Verdict stopped(Budget.Stop stop, Text found) {
    Text text = MESSAGES.get("stopped", MESSAGES.get("stop." + stop), found);
    return new Verdict(Status.INCOMPLETE, locale -> text.in(locale).strip(), List.of());
  }

  /// Says that no solution is shorter than this.
  public static Text noneShorterThan(int plies) {
    return plies <= 2 ? Text.of("") : MESSAGES.get("noneShorter", plies);
  }

  /// The flaw of a retro problem that also works with fewer plies.
  public static Flaw shorterRetro(Solution line) {
    Text text = MESSAGES.get("shorterRetro", line.retracted().size(), line.moves().size());
    return new Flaw(Fault.SHORTER_SOLUTION, text, line);
  }

  /// Sorts the lines into ideas, and compares their number with that intended.
  private void compare(List<Solution> lines, List<Flaw> flaws) {
    int intended = stipulation.solutions();
    var distinct = new ArrayList<Solution>();
    var ideas = new ArrayList<Solution>();
    Solution choice = null;
    var likeness = new Likeness(game);
    for (Solution line : lines) {
      if (distinct.stream().noneMatch(seen -> likeness.areMirrored(seen, line))) {
        distinct.add(line);
        if (ideas.stream().noneMatch(idea -> likeness.areOneIdea(idea, line))) {
          ideas.add(line);
        } else if (choice == null) {
          choice = line;
        }
      }
    }
    if (ideas.size() > intended) {
      flaws.add(new Flaw(Fault.OTHER_SOLUTIONS, MESSAGES.get("others"), ideas.get(intended)));
    }
    // A free choice is a second solution, so it is no flaw where a second one is intended.
    if (choice != null && distinct.size() > intended) {
      flaws.add(new Flaw(Fault.FREE_CHOICE, MESSAGES.get("freeChoice"), choice));
    }
    if (distinct.size() < intended && lines.size() != intended) {
      Text text = MESSAGES.get("tooFew", distinct.size(), intended);
      flaws.add(new Flaw(Fault.TOO_FEW_SOLUTIONS, text, lines.getFirst()));
    }
  }

  private boolean leavesPieces(Solution line) {
    var codec = new Codec(game.worlds().rules());
    Cursor cursor =
        Cursor.at(codec.retracted(game.worlds(), line.retracted()), stipulation.mustCheck());
    for (Move move : line.moves()) {
      cursor.make(codec.ply(move).orElseThrow());
    }
    return cursor.holdsAny(0);
  }
}
