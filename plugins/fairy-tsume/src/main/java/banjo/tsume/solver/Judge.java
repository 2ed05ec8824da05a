package banjo.tsume.solver;

import banjo.api.fairy.Side;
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
    compare(lines, Integer.MAX_VALUE, stipulation.solutions(), flaws);
    return verdict(lines, flaws);
  }

  /// The verdict of a complete search against a resisting defender.
  ///
  /// @param duals a line for each other move with which the attacker does as well as in the main
  ///   line. It is compared only as far as that move, since the defender has choices after it.
  public Verdict resisted(Solution main, List<Solution> duals) {
    var flaws = new ArrayList<Flaw>();
    int first = game.turn() == Side.ATTACKER ? 0 : 1;
    for (int ply = first; ply < main.moves().size(); ply += 2) {
      var parting = new ArrayList<>(List.of(main));
      for (Solution dual : duals) {
        if (cut(dual, ply).equals(cut(main, ply))
            && !dual.moves().get(ply).equals(main.moves().get(ply))) {
          parting.add(dual);
        }
      }
      compare(parting, ply + 1, ply == first ? stipulation.solutions() : 1, flaws);
    }
    return verdict(List.of(main), flaws);
  }

  private static Solution cut(Solution line, int plies) {
    return plies >= line.moves().size()
        ? line
        : new Solution(line.retracted(), line.moves().subList(0, plies));
  }

  private Verdict verdict(List<Solution> lines, List<Flaw> flaws) {
    Solution main = lines.getFirst();
    int plies = main.moves().size();
    if (plies < stipulation.plies().orElse(0)) {
      Text text = MESSAGES.get("shorter", plies, stipulation.plies().getAsInt());
      flaws.add(new Flaw(Fault.SHORTER_SOLUTION, text, main));
    }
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

  /// Sorts the lines into ideas by their first plies, and compares their number with that intended.
  private void compare(List<Solution> lines, int plies, int intended, List<Flaw> flaws) {
    var distinct = new ArrayList<Solution>();
    var ideas = new ArrayList<Solution>();
    Solution choice = null;
    var likeness = new Likeness(game);
    for (Solution line : lines) {
      Solution start = cut(line, plies);
      if (distinct.stream().noneMatch(seen -> likeness.areMirrored(cut(seen, plies), start))) {
        distinct.add(line);
        if (ideas.stream().noneMatch(idea -> likeness.areOneIdea(cut(idea, plies), start))) {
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
    Cursor cursor = Cursor.at(game.before(line.retracted()).worlds(), stipulation.mustCheck());
    for (Move move : line.moves()) {
      cursor.make(codec.ply(move).orElseThrow());
    }
    return cursor.holdsAny(0);
  }
}
