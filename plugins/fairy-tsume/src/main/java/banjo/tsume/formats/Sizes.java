package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.model.Board;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Spelling;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The limits on boards and hands that every reader keeps to.
final class Sizes {
  static final int MAX_HELD = 99;
  static final int MAX_UNSEEN = 40;

  /// Enough to list the pieces of the largest board.
  static final int MAX_WORDS = 10_000;

  private static final int MAX_LINE = 1_600_000;
  private static final Messages MESSAGES = new Messages(Sizes.class);
  private static final Pattern SIZE = Pattern.compile("(inf|∞|\\d{1,9}) ?[x×*] ?(\\d{1,9})");

  private Sizes() {}

  /// A board from its size, such as `5x5` or `infx9`.
  static Board board(String size) throws Refusal {
    Matcher match = SIZE.matcher(Spelling.id(size).replace('-', ' '));
    if (!match.matches()) {
      throw new Refusal(MESSAGES.get("board.size", Spelling.excerpt(size)));
    }
    int ranks = Integer.parseInt(match.group(2));
    return Character.isDigit(match.group(1).charAt(0))
        ? board(Integer.parseInt(match.group(1)), ranks)
        : Board.endless(board(1, ranks).ranks());
  }

  static Board board(int files, int ranks) throws Refusal {
    if (files < 1 || files > Board.MAX_FILES || ranks < 1 || ranks > Board.MAX_RANKS) {
      throw new Refusal(MESSAGES.get("limit.board", Board.MAX_FILES, Board.MAX_RANKS));
    }
    return Board.of(files, ranks);
  }

  static void checkOn(Board board, Square square) throws Refusal {
    if (!board.contains(square) || square.file() > Board.MAX_FILES) {
      throw new Refusal(MESSAGES.get("square.outside", square.digits(), board.size()));
    }
  }

  /// Refuses a list of squares that has outgrown the largest board.
  static void checkCount(int squares) throws Refusal {
    if (squares > Board.MAX_FILES * Board.MAX_RANKS) {
      throw new Refusal(MESSAGES.get("limit.board", Board.MAX_FILES, Board.MAX_RANKS));
    }
  }

  /// Refuses a line or a value that could fill the memory when folded, which can lengthen it
  /// eighteenfold.
  static String line(String text) throws Refusal {
    if (text.length() > MAX_LINE) {
      throw new Refusal(MESSAGES.get("limit.line", MAX_LINE));
    }
    return text;
  }

  /// The folded words of a list.
  static List<String> words(String text) throws Refusal {
    if (text.length() > MAX_WORDS * 20) {
      throw new Refusal(tooManyWords());
    }
    return Spelling.words(text);
  }

  static Text tooManyWords() {
    return MESSAGES.get("limit.values", MAX_WORDS);
  }

  static Hand plus(Hand hand, Held piece, int count) throws Refusal {
    if (count > 0 && (piece.kind().startsWith("+") || piece.kind().equals("K"))) {
      throw new Refusal(MESSAGES.get("hand.unholdable", piece));
    }
    if (hand.count(piece) + count > MAX_HELD) {
      throw new Refusal(MESSAGES.get("limit.hand", MAX_HELD));
    }
    return hand.plus(piece, count);
  }
}
