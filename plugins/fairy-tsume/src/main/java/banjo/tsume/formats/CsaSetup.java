package banjo.tsume.formats;

import banjo.api.fairy.Kind;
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
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The position that a CSA record's `P` statements build.
final class CsaSetup {
  private static final Messages MESSAGES = new Messages(CsaSetup.class);
  private static final Pattern CELL = Pattern.compile("\\*|([-+])(..)");
  private static final int SIZE = 9;

  private final Map<Square, Piece> pieces = new HashMap<>();
  private final Hand[] hands = {Hand.EMPTY, Hand.EMPTY};
  private final BitSet rows = new BitSet();
  private boolean begun;

  boolean isBegun() {
    return begun;
  }

  /// Reads a statement that is in upper case, without its `P` and without spaces.
  void read(String statement) throws Refusal {
    begun = true;
    char first = statement.charAt(0);
    String rest = statement.substring(1);
    if (first >= '1' && first <= '9') {
      row(first - '0', rest);
      return;
    }
    if ("I+-".indexOf(first) < 0 || !rest.matches("(?:\\d\\d\\D\\D)*+")) {
      throw Lines.notUnderstood();
    }
    if (first == 'I') {
      pieces.putAll(Handicap.EVEN.diagram().pieces());
    }
    for (int at = 0; at < rest.length(); at += 4) {
      var square = new Square(rest.charAt(at) - '0', rest.charAt(at + 1) - '0');
      String code = rest.substring(at + 2, at + 4);
      if (first == 'I') {
        remove(square, PieceCodes.kind(code));
      } else {
        put(CsaReader.side(first), square, code);
      }
    }
  }

  private void row(int rank, String text) throws Refusal {
    rows.set(rank);
    int count = 0;
    Matcher cell = CELL.matcher(text);
    for (int at = 0; at < text.length(); at = cell.end()) {
      if (!cell.region(at, text.length()).lookingAt()) {
        throw Lines.notUnderstood();
      }
      if (++count <= SIZE && cell.group(1) != null) {
        put(CsaReader.side(text.charAt(at)), new Square(SIZE + 1 - count, rank), cell.group(2));
      }
    }
    if (count != SIZE) {
      throw new Refusal(MESSAGES.get("row.width", rank, count, SIZE));
    }
  }

  private void remove(Square square, Kind kind) throws Refusal {
    Piece removed = pieces.remove(square);
    if (removed == null || !removed.kind().equals(kind.id())) {
      throw new Refusal(MESSAGES.get("csa.removal", kind.name()));
    }
  }

  private void put(Side side, Square square, String code) throws Refusal {
    int index = side == Side.ATTACKER ? 0 : 1;
    if (square.file() != 0 || square.rank() != 0) {
      Sizes.checkOn(Board.STANDARD, square);
      if (pieces.put(square, new Piece(PieceCodes.kind(code).id(), Owner.of(side))) != null) {
        throw new Refusal(MESSAGES.get("square.twice", square));
      }
    } else if (code.equals("AL")) {
      for (var held : diagram(side).box().counts().entrySet()) {
        hands[index] = hands[index].plus(held.getKey(), held.getValue());
      }
    } else {
      hands[index] = Sizes.plus(hands[index], new Held(PieceCodes.kind(code).id()), 1);
    }
  }

  /// The whole position, which has all of its rows or none.
  Diagram finish(Side turn) throws Refusal {
    if (!begun) {
      throw new Refusal(MESSAGES.get("diagram.missing"));
    }
    if (!rows.isEmpty() && rows.cardinality() < SIZE) {
      throw new Refusal(MESSAGES.get("row.missing", rows.nextClearBit(1)));
    }
    return diagram(turn);
  }

  private Diagram diagram(Side turn) {
    return new Diagram(Board.STANDARD, pieces, hands[0], hands[1], turn);
  }
}
