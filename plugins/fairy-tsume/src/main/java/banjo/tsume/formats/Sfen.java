package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// A position of ordinary pieces in one line, on a board of any size.
public final class Sfen {
  public static final String OPENING =
      "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

  private static final Messages MESSAGES = new Messages(Sfen.class);
  private static final Pattern CELL =
      Pattern.compile("([1-9]\\d?)|\\+[rbsnlp]|[krbgsnlp]", Pattern.CASE_INSENSITIVE);
  private static final Pattern HELD =
      Pattern.compile("(\\d{0,2})([rbgsnlp])", Pattern.CASE_INSENSITIVE);

  private Sfen() {}

  /// Reads the board, the turn, the hands, and a move number that may be absent.
  public static Diagram read(String text) throws Refusal {
    List<String> fields = Sizes.words(text);
    if (!fields.isEmpty() && fields.getFirst().equalsIgnoreCase("sfen")) {
      fields = fields.subList(1, fields.size());
    }
    if (fields.size() < 3
        || fields.size() > 4
        || !fields.get(1).matches("[bwBW]")
        || (fields.size() == 4 && !fields.get(3).matches("\\d+"))) {
      throw new Refusal(MESSAGES.get("sfen.fields"));
    }
    String[] rows = fields.getFirst().split("/", Board.MAX_RANKS + 1);
    var pieces = new HashMap<Square, Piece>();
    int files = row(rows[0], 1, 0, new HashMap<>());
    Board board = Sizes.board(files, rows.length);
    for (int rank = 1; rank <= rows.length; rank++) {
      int width = row(rows[rank - 1], rank, files, pieces);
      if (width != files) {
        throw new Refusal(MESSAGES.get("row.width", rank, width, files));
      }
    }
    Side turn = fields.get(1).equalsIgnoreCase("b") ? Side.ATTACKER : Side.DEFENDER;
    String hands = fields.get(2);
    return new Diagram(
        board, pieces, hand(hands, Owner.ATTACKER), hand(hands, Owner.DEFENDER), turn);
  }

  /// Puts a row's pieces on the board, and gives its width.
  private static int row(String row, int rank, int files, Map<Square, Piece> pieces)
      throws Refusal {
    int width = 0;
    Matcher cell = CELL.matcher(row);
    for (int at = 0; at < row.length() && width <= Board.MAX_FILES; at = cell.end()) {
      if (!cell.region(at, row.length()).lookingAt()) {
        throw new Refusal(MESSAGES.get("sfen.piece", Spelling.excerpt(row.substring(at))));
      }
      if (cell.group(1) == null) {
        var piece = new Piece(cell.group().toUpperCase(Locale.ROOT), owner(cell.group()));
        pieces.put(new Square(files - width++, rank), piece);
      } else {
        width += Integer.parseInt(cell.group(1));
      }
    }
    return width;
  }

  private static Hand hand(String hands, Owner owner) throws Refusal {
    Hand hand = Hand.EMPTY;
    Matcher held = HELD.matcher(hands);
    for (int at = 0; at < hands.length() && !hands.equals("-"); at = held.end()) {
      if (!held.region(at, hands.length()).lookingAt()) {
        throw new Refusal(MESSAGES.get("sfen.piece", Spelling.excerpt(hands.substring(at))));
      }
      if (owner(held.group(2)) == owner) {
        int count = held.group(1).isEmpty() ? 1 : Integer.parseInt(held.group(1));
        hand = Sizes.plus(hand, new Held(held.group(2).toUpperCase(Locale.ROOT)), count);
      }
    }
    return hand;
  }

  private static Owner owner(String letters) {
    return Character.isUpperCase(letters.charAt(letters.length() - 1))
        ? Owner.ATTACKER
        : Owner.DEFENDER;
  }

  /// The SFEN of a diagram that has ordinary pieces only.
  public static String write(Diagram diagram) {
    var rows = new ArrayList<String>();
    for (int rank = 1; rank <= diagram.board().ranks(); rank++) {
      var row = new StringBuilder();
      int gap = 0;
      for (int file = diagram.board().files(); file >= 1; file--) {
        Piece piece = diagram.pieces().get(new Square(file, rank));
        if (piece == null) {
          gap++;
        } else {
          row.append(gap > 0 ? gap : "").append(letters(piece.kind(), piece.owner()));
          gap = 0;
        }
      }
      rows.add(row.append(gap > 0 ? gap : "").toString());
    }
    var hands = new StringBuilder();
    for (Side side : Side.values()) {
      diagram
          .hand(side)
          .counts()
          .forEach((held, count) ->
              hands.append(count > 1 ? count : "").append(letters(held.kind(), Owner.of(side))));
    }
    String turn = diagram.turn() == Side.ATTACKER ? " b " : " w ";
    return String.join("/", rows) + turn + (hands.isEmpty() ? "-" : hands) + " 1";
  }

  private static String letters(String kind, Owner owner) {
    return owner == Owner.ATTACKER ? kind : kind.toLowerCase(Locale.ROOT);
  }
}
