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
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;

/// Writes a record's main line in CSA, version 3.
final class CsaWriter {
  private final StringBuilder out = new StringBuilder("'CSA encoding=UTF-8\nV3.0\n");

  private CsaWriter() {}

  static String write(Kifu kifu, Rulebook rulebook) throws Refusal {
    var writer = new CsaWriter();
    writer.headers(Intent.forWriting(kifu, true, rulebook));
    writer.position(kifu.problem().diagram());
    writer.comment(kifu.root());
    var movers = new Movers(kifu, rulebook);
    for (Ply ply : kifu.root().mainLine()) {
      writer.move(ply, movers.before(ply));
      writer.comment(ply);
    }
    Ply end = kifu.end();
    end.ending().ifPresent(ending -> writer.line("%" + ending.code(Movers.turnAfter(end, kifu))));
    return writer.out.toString();
  }

  /// The players come first. A header that CSA has no name for goes into a comment.
  private void headers(Headers headers) {
    var others = new StringBuilder();
    for (var header : headers.all().entrySet()) {
      String name = HeaderList.name(header.getKey());
      String value = header.getValue();
      Optional<String> key = key(name, value);
      if (key.isEmpty()) {
        HeaderLines.of(name, value).forEach(line -> others.append("'" + line + "\n"));
      } else if (key.get().equals("$NOTE:")) {
        others.append("$NOTE:" + value.replace("\\", "\\\\").replace("\n", "\\n") + "\n");
      } else {
        (key.get().startsWith("N") ? out : others).append(key.get() + value + "\n");
      }
    }
    out.append(others);
  }

  private static Optional<String> key(String name, String value) {
    String known = name.replace("下手", "先手").replace("上手", "後手");
    if (!name.equals("備考") && (value.contains("\n") || !fitsTimeLimit(name, value))) {
      return Optional.empty();
    }
    return CsaReader.HEADERS.entrySet().stream()
        .filter(entry -> entry.getValue().equals(known))
        .map(Map.Entry::getKey)
        .findFirst()
        .or(() -> Optional.of("$" + name + ":").filter(key -> key.matches("\\$[A-Z_]+[-+]?:")));
  }

  private static boolean fitsTimeLimit(String name, String value) {
    return !name.equals("持ち時間") || value.matches("\\d+:\\d+\\+\\d+");
  }

  private void position(Diagram diagram) {
    if (diagram.equals(Handicap.EVEN.diagram())) {
      line("PI");
    } else {
      for (int rank = 1; rank <= 9; rank++) {
        out.append('P').append(rank);
        for (int file = 9; file >= 1; file--) {
          Piece piece = diagram.pieces().get(new Square(file, rank));
          out.append(piece == null ? " * " : sign(piece.owner()) + PieceCodes.code(piece.kind()));
        }
        line("");
      }
    }
    for (Side side : Side.values()) {
      if (!diagram.hand(side).isEmpty()) {
        out.append('P').append(sign(Owner.of(side)));
        diagram
            .hand(side)
            .counts()
            .forEach((held, count) -> out.repeat("00" + PieceCodes.code(held.kind()), count));
        line("");
      }
    }
    line(sign(Owner.of(diagram.turn())));
  }

  private void move(Ply ply, Game before) {
    Piece piece = Movers.piece(ply, before);
    Move.Step step = ply.move() instanceof Move.Step board ? board : null;
    String kind = (step != null && step.promotes() ? "+" : "") + piece.kind();
    line(
        sign(piece.owner())
            + (step == null ? "00" : digits(step.from()))
            + digits(Movers.destination(ply))
            + PieceCodes.code(kind));
    ply.time()
        .map(time -> BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString())
        .ifPresent(seconds -> line("T" + seconds));
  }

  private void comment(Ply ply) {
    ply.comment().lines().forEach(line -> line("'*" + line));
  }

  private static String digits(Square square) {
    return "" + square.file() + square.rank();
  }

  private static String sign(Owner owner) {
    return owner == Owner.ATTACKER ? "+" : "-";
  }

  private void line(String line) {
    out.append(line).append('\n');
  }
}
