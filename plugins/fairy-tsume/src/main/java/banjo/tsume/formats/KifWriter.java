package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Approach;
import banjo.tsume.notation.Names;
import banjo.tsume.notation.Numerals;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/// Writes KIF, KI2 and BOD, which differ only in their moves.
final class KifWriter {
  private static final int KIF_COLUMNS = 13;
  private static final int KI2_COLUMNS = 12;
  private static final int KI2_MOVES_A_LINE = 6;

  private final Kifu kifu;
  private final Rulebook rulebook;
  private final Movers movers;
  private final Clock clock = new Clock();
  private final StringBuilder out = new StringBuilder();

  KifWriter(Kifu kifu, Rulebook rulebook) {
    this.kifu = kifu;
    this.rulebook = rulebook;
    this.movers = new Movers(kifu, rulebook);
  }

  String bod() throws Refusal {
    HeaderLines.write(Intent.forWriting(kifu, false, rulebook), out);
    return out + new DiagramText(kifu.problem().diagram(), rulebook).bod();
  }

  String kif() throws Refusal {
    top();
    out.append("手数----指手---------消費時間--\n");
    remarks(kifu.root(), out);
    List<Line> lines = Line.all(kifu.root());
    for (Line line : lines) {
      variation(line, lines, out);
      for (Ply ply : line.plies()) {
        numbered(ply);
      }
      Ply last = line.last();
      last.ending()
          .ifPresent(ending -> out.append(number(last.number() + 1) + ending.inText() + "\n"));
      summary(last);
    }
    return out.toString();
  }

  String ki2() throws Refusal {
    top();
    out.append('\n');
    remarks(kifu.root(), out);
    List<Line> lines = Line.all(kifu.root());
    for (Line line : lines) {
      variation(line, lines, out);
      int count = 0;
      for (Ply ply : line.plies()) {
        String move = marked(ply);
        boolean ends = ++count % KI2_MOVES_A_LINE == 0 || ply.next().isEmpty() || hasRemarks(ply);
        out.append(ends ? move + "\n" : padded(move, KI2_COLUMNS));
        count = ends ? 0 : count;
        remarks(ply, out);
      }
      summary(line.last());
    }
    // Nothing else would part an opening position with no moves from the next record.
    if (kifu.root().children().isEmpty() && kifu.root().ending().isEmpty()) {
      out.append("まで0手\n");
    }
    return out.toString();
  }

  private void top() throws Refusal {
    HeaderLines.write(Intent.forWriting(kifu, true, rulebook), out);
    Diagram diagram = kifu.problem().diagram();
    Optional<Handicap> handicap = Handicap.of(diagram);
    out.append(
        handicap.isPresent()
            ? "手合割：" + handicap.get().word() + "\n"
            : new DiagramText(diagram, rulebook).bod());
  }

  /// Heads any line but the main one.
  static void variation(Line line, List<Line> lines, StringBuilder out) {
    if (!line.equals(lines.getFirst())) {
      out.append("\n変化：").append(line.from().number() + 1).append("手\n");
    }
  }

  static boolean hasRemarks(Ply ply) {
    return !ply.comment().isEmpty() || !ply.bookmark().isEmpty();
  }

  static void remarks(Ply ply, StringBuilder out) {
    ply.comment().lines().forEach(line -> out.append('*').append(line).append('\n'));
    if (!ply.bookmark().isEmpty()) {
      out.append('&').append(ply.bookmark()).append('\n');
    }
  }

  private void numbered(Ply ply) throws Refusal {
    String move = place(ply, "同　") + name(Movers.piece(ply, movers.before(ply)));
    move +=
        ply.move() instanceof Move.Step step ? (step.promotes() ? "成" : "") + origin(step) : "打";
    out.append(number(ply.number()));
    Optional<Duration> time = ply.time();
    out.append(time.isPresent() ? padded(move, KIF_COLUMNS) + times(time.get(), ply) : move);
    out.append(Line.hasLaterSibling(ply) ? "+\n" : "\n");
    remarks(ply, out);
  }

  private String times(Duration now, Ply ply) {
    Duration total = clock.total(ply);
    return String.format(
        Locale.ROOT,
        "(%2d:%02d/%02d:%02d:%02d)",
        now.toMinutes(),
        now.toSecondsPart(),
        total.toHours(),
        total.toMinutesPart(),
        total.toSecondsPart());
  }

  private String marked(Ply ply) throws Refusal {
    Game before = movers.before(ply);
    Piece piece = Movers.piece(ply, before);
    Approach approach = Approach.of(before, piece, Movers.destination(ply));
    String body = name(piece);
    if (ply.move() instanceof Move.Step step) {
      Optional<String> words = approach.words(step.from());
      String declined = before.canPromote(step.from(), step.to()) ? "不成" : "";
      body += words.orElse("") + (step.promotes() ? "成" : declined);
      body += words.isEmpty() ? origin(step) : "";
    } else if (!approach.origins().isEmpty()) {
      body += "打";
    }
    String sign = piece.owner() == Owner.ATTACKER ? "▲" : "△";
    return sign + place(ply, body.length() == 1 ? "同　" : "同") + body;
  }

  private void summary(Ply last) {
    Side turn = Movers.turnAfter(last, kifu);
    boolean handicap = Handicap.of(kifu.problem().diagram()).orElse(Handicap.EVEN) != Handicap.EVEN;
    last.ending()
        .ifPresent(ending ->
            out.append("まで" + last.number() + "手で" + ending.summary(turn, handicap) + "\n"));
  }

  private String name(Piece piece) {
    return rulebook.kind(piece.kind()).map(Names::japanese).orElseThrow();
  }

  private static String place(Ply ply, String same) {
    Square to = Movers.destination(ply);
    return Movers.isSame(ply) ? same : Numerals.wide(to.file()) + Numerals.kanji(to.rank());
  }

  private static String origin(Move.Step step) {
    return "(" + step.from().digits() + ")";
  }

  private static String number(int number) {
    String digits = Integer.toString(number);
    return " ".repeat(Math.max(0, 4 - digits.length())) + digits + " ";
  }

  /// Pads to a number of columns, where any character beyond ASCII takes two.
  private static String padded(String text, int columns) {
    int width = text.chars().map(c -> c < 128 ? 1 : 2).sum();
    return text + " ".repeat(Math.max(1, columns - width));
  }
}
