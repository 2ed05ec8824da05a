package banjo.tsume.formats;

import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Retraction;
import banjo.tsume.model.Solution;
import banjo.tsume.notation.Notation;
import banjo.tsume.notation.Stipulations;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/// Writes a problem as a blog or a magazine prints it: title, stipulation, diagram and solution.
final class ArticleWriter {
  private static final int MOVES_A_LINE = 10;

  private final Kifu kifu;
  private final Movers movers;
  private final StringBuilder out = new StringBuilder();

  private ArticleWriter(Kifu kifu, Rulebook rulebook) {
    this.kifu = kifu;
    this.movers = new Movers(kifu, rulebook);
  }

  static String write(Kifu kifu, Rulebook rulebook) throws Refusal {
    var writer = new ArticleWriter(kifu, rulebook);
    StringBuilder out = writer.out;
    String title = kifu.headers().get(Headers.TITLE);
    title.lines().forEach(line -> out.append("「").append(line).append("」\n"));
    HeaderLines.write(Intent.beside(kifu.headers()).with(Headers.TITLE, ""), out);
    out.append(Stipulations.text(kifu.problem(), rulebook).in(Locale.JAPANESE)).append('\n');
    out.append(new DiagramText(kifu.problem().diagram(), rulebook).fairy());
    KifWriter.remarks(kifu.root(), out);
    List<Line> lines = Line.all(kifu.root());
    for (Line line : lines) {
      writer.line(line, lines);
    }
    return out.toString();
  }

  /// A line from the diagram is a solution of its own; any other is a variation.
  private void line(Line line, List<Line> lines) throws Refusal {
    List<Ply> plies = line.plies();
    if (line.from().number() > 0 || plies.isEmpty()) {
      KifWriter.variation(line, lines, out);
    } else {
      out.append('\n');
    }
    int count = 0;
    for (Ply ply : plies) {
      out.append(spelled(ply));
      boolean full = ++count == MOVES_A_LINE && ply.next().isPresent();
      boolean ends = full || KifWriter.hasRemarks(ply);
      out.append(ends ? '\n' : ' ');
      count = ends ? 0 : count;
      KifWriter.remarks(ply, out);
    }
    Ply last = line.last();
    if (!plies.isEmpty() || last.ending().isPresent()) {
      out.append("まで ").append(length(last)).append("手");
      last.ending()
          .ifPresent(
              how -> out.append("で").append(how.summary(Movers.turnAfter(last, kifu), false)));
      out.append('\n');
    }
  }

  private String length(Ply last) {
    if (kifu.problem().stipulation().retract() == 0) {
      return Integer.toString(last.number());
    }
    Solution path = last.path();
    return "-" + path.retracted().size() + "+" + path.moves().size();
  }

  private String spelled(Ply ply) throws Refusal {
    Game before = movers.before(ply);
    Optional<Retraction> retraction = ply.retraction();
    if (retraction.isPresent()) {
      return Notation.JAPANESE.retraction(before, retraction.get());
    }
    Ply parent = Objects.requireNonNull(ply.parent());
    boolean begins = parent.played() == null && kifu.problem().stipulation().retract() > 0;
    return (begins ? "| " : "") + Notation.JAPANESE.move(before, ply.move(), parent.played());
  }
}
