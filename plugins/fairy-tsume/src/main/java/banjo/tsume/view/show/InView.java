package banjo.tsume.view.show;

import banjo.api.fairy.Side;
import banjo.tsume.formats.Format;
import banjo.tsume.formats.Kifu;
import banjo.tsume.model.Move;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import banjo.tsume.view.tour.Stop;
import banjo.tsume.view.tour.Tour;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/// What a tour shows, as something to edit or to export.
record InView(Tour tour) {
  /// The script's problem at its diagram; later, the position in view with no stated length.
  Problem problem() {
    Problem stated = tour.script().problem();
    Stipulation open = stated.stipulation().withPlies(OptionalInt.empty()).withRetract(0);
    return tour.stop()
        .filter(_ -> tour.script().plies(tour.row()) + tour.detour().size() > 0)
        .map(shown -> new Problem(shown.game().diagram(), open))
        .orElse(stated);
  }

  /// A format that holds one position takes the one in view. The others take the whole script; if
  /// that has no moves, it gets the solver's lines, or else the user's own.
  Kifu record(Format format, List<Solution> solved, Locale locale) {
    Kifu kifu = tour.script().kifu(locale);
    if (format == Format.SFEN || format == Format.BOD) {
      return Kifu.of(kifu.headers(), problem(), List.of());
    }
    List<Solution> lines = solved.isEmpty() ? ownLine().stream().toList() : solved;
    if (lines.isEmpty() || !kifu.root().children().isEmpty()) {
      return kifu;
    }
    Kifu played = Kifu.of(kifu.headers(), kifu.problem(), lines);
    played.root().setComment(kifu.root().comment());
    return played;
  }

  /// The user's own moves, if they start at the diagram and the sides took turns.
  private Optional<Solution> ownLine() {
    var moves = new ArrayList<Move>();
    Side turn = tour.script().problem().diagram().turn();
    for (Stop step : tour.detour()) {
      if (!(step.arrival() instanceof Stop.Forward(var played, _))
          || played.before().turn() != turn) {
        return Optional.empty();
      }
      moves.add(played.move());
      turn = turn.opponent();
    }
    return tour.row() == 0 && !moves.isEmpty()
        ? Optional.of(new Solution(moves))
        : Optional.empty();
  }
}
