package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Numerals;
import banjo.tsume.notation.Scan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The rows of a diagram drawn in text. Of two boards side by side, the left one is read.
final class Grid {
  private static final Messages MESSAGES = new Messages(Grid.class);

  private final List<PieceText.Placed> placed = new ArrayList<>();
  private final Set<Square> noDrop = new HashSet<>();
  private int files;
  private int ranks;
  private boolean closed;

  private record Cell(@Nullable Piece piece, boolean stone, boolean noDrop) {}

  boolean isBegun() {
    return ranks > 0;
  }

  /// Whether the frame below the board has been met.
  boolean isClosed() {
    return closed;
  }

  void frame() {
    closed = isBegun();
  }

  /// Reads `| ・v玉 ・|一`.
  void row(String line, Rulebook rulebook) throws Refusal {
    var scan = new Scan(line, rulebook);
    scan.take("|");
    var cells = new ArrayList<Cell>();
    for (scan.skipSpace(); !scan.take("|"); scan.skipSpace()) {
      if (scan.atEnd()) {
        throw new Refusal(MESSAGES.get("row.open"));
      }
      cells.add(cell(scan));
      Sizes.board(cells.size(), ranks + 1);
    }
    ranks++;
    files = ranks == 1 ? cells.size() : files;
    if (cells.size() != files || files == 0) {
      throw new Refusal(MESSAGES.get("row.width", ranks, cells.size(), files == 0 ? 9 : files));
    }
    scan.skipSpace();
    String label = scan.takeAll(Numerals.KANJI);
    if (!label.isEmpty() && Numerals.value(label) != ranks) {
      throw new Refusal(MESSAGES.get("row.missing", ranks));
    }
    for (int i = 0; i < files; i++) {
      var square = new Square(files - i, ranks);
      Cell cell = cells.get(i);
      if (cell.noDrop()) {
        noDrop.add(square);
      } else if (cell.stone() || cell.piece() != null) {
        placed.add(new PieceText.Placed(square, cell.piece()));
      }
    }
  }

  private static Cell cell(Scan scan) throws Refusal {
    if (scan.takeAny("・·.□")) {
      return new Cell(null, false, false);
    }
    if (scan.take("*")) {
      return new Cell(null, false, true);
    }
    if (scan.takeAny(PieceText.STONES)) {
      return new Cell(null, true, false);
    }
    String marks = scan.takeAll("vV~n^_$");
    Owner owner = Owner.ATTACKER;
    if (marks.contains("n")) {
      owner = Owner.NEUTRAL;
    } else if (marks.contains("v")
        || marks.contains("V")
        || marks.contains("~")
        || scan.isAt("△")) {
      owner = Owner.DEFENDER;
    }
    String kind = PieceText.kind(scan, true);
    return new Cell(new Piece(kind, owner, scan.take("+") || marks.contains("$")), false, false);
  }

  /// The board that the rows make. One that is nine files wide has nine ranks, unless the text
  /// gives its size.
  ///
  /// @param usual the board if there are no rows and no size
  Board board(Optional<Board> stated, Board usual) throws Refusal {
    if (!isBegun()) {
      return stated.orElse(usual);
    }
    Board board = stated.orElse(files == 9 ? Board.STANDARD : Board.of(files, ranks));
    if (ranks != board.ranks()) {
      throw new Refusal(MESSAGES.get("row.count", ranks, board.ranks()));
    }
    if (files != board.files() && !board.endless()) {
      throw new Refusal(MESSAGES.get("row.width", 1, files, board.files()));
    }
    return board;
  }

  List<PieceText.Placed> placed() {
    return placed;
  }

  Set<Square> noDrop() {
    return noDrop;
  }
}
