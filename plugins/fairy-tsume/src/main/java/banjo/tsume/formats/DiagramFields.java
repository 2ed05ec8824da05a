package banjo.tsume.formats;

import banjo.api.fairy.Hiding;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;
import banjo.tsume.notation.Spelling;
import banjo.tsume.notation.Usi;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Reads the fields of a problem file that make up its diagram.
final class DiagramFields {
  private static final Messages MESSAGES = new Messages(DiagramFields.class);
  static final List<String> IN_SFEN =
      List.of("attacker", "defender", "attacker-hand", "defender-hand");
  private static final Pattern HELD = Pattern.compile("(~?)(.+?)(\\d{0,9})");
  private static final Pattern COUNT_FIRST = Pattern.compile("^(\\d{1,9})(\\D+)$");
  private static final Pattern LOOSE_MARKS = Pattern.compile(" ?: ?");

  private final Node fields;
  private final Rulebook rulebook;

  DiagramFields(Node fields, Rulebook rulebook) {
    this.fields = fields;
    this.rulebook = rulebook;
  }

  static String id(Enum<?> side) {
    return side.name().toLowerCase(Locale.ROOT);
  }

  /// The ids of the installed rules that hide this much.
  static List<String> hiding(Rulebook rulebook, Hiding.Hidden hidden) {
    return rulebook.entries().stream()
        .filter(entry -> entry.topic() instanceof Hiding rule && rule.hidden() == hidden)
        .map(entry -> entry.about().id())
        .toList();
  }

  /// @param usual the board and the side to move where the fields give none
  Diagram read(Diagram usual) throws Refusal {
    Node sfen = fields.get("sfen");
    Diagram diagram = sfen == null ? withHands(usual) : sfen(sfen);
    Board board = board(diagram.board());
    var pieces = new HashMap<>(diagram.pieces());
    if (sfen != null && !pieces.keySet().stream().allMatch(board::contains)) {
      throw sfen.error(MESSAGES.get("sfen.board", board.size()));
    }
    for (Owner owner : Owner.values()) {
      place(owner, board, pieces);
    }
    Set<Square> stones = squares("stones", board);
    for (Square stone : stones) {
      if (pieces.containsKey(stone)) {
        throw fields.require("stones").error(MESSAGES.get("square.twice", stone));
      }
    }
    Node first = fields.get("first");
    Side turn =
        first == null ? diagram.turn() : first.oneOf(List.of(Side.values()), DiagramFields::id);
    if (sfen != null && turn != diagram.turn()) {
      throw sfen.error(MESSAGES.get("sfen.clash", "first"));
    }
    return diagram
        .withBoard(board)
        .withPieces(pieces)
        .withSquares(stones, squares("no-drop", board))
        .withUnseen(unseen())
        .withTurn(turn);
  }

  private Diagram sfen(Node sfen) throws Refusal {
    for (String field : IN_SFEN) {
      if (fields.get(field) != null) {
        throw fields.require(field).error(MESSAGES.get("sfen.clash", field));
      }
    }
    return sfen.read(Sfen::read);
  }

  private Board board(Board usual) throws Refusal {
    Node size = fields.get("board");
    Board board = size == null ? usual : size.read(Sizes::board);
    return board
        .withZone(fields.integer("zone", 0, board.ranks(), board.zone()))
        .withMargin(fields.integer("margin", 0, Board.MAX_MARGIN, board.margin()));
  }

  private void place(Owner owner, Board board, Map<Square, Piece> pieces) throws Refusal {
    for (Node item : fields.items(id(owner))) {
      String list = LOOSE_MARKS.matcher(String.join(" ", item.read(Sizes::words))).replaceAll(":");
      for (Node word : some(Node.scalar(item.line(), list).words())) {
        String[] parts = word.text().split(":", 2);
        if (parts.length < 2) {
          throw word.error(MESSAGES.get("piece.placed", Spelling.excerpt(word.text())));
        }
        Square square = square(word, parts[0], board);
        boolean royal = parts[1].endsWith("!");
        String kind = kind(word, parts[1].substring(0, parts[1].length() - (royal ? 1 : 0)));
        if (pieces.put(square, new Piece(kind, owner, royal)) != null) {
          throw word.error(MESSAGES.get("square.twice", square));
        }
      }
    }
  }

  /// The words, unless they only say `none`.
  static List<Node> some(List<Node> words) throws Refusal {
    boolean none = words.size() == 1 && List.of("none", "なし").contains(words.getFirst().id());
    return none ? List.of() : words;
  }

  private Set<Square> squares(String field, Board board) throws Refusal {
    var squares = new HashSet<Square>();
    for (Node word : some(fields.words(field))) {
      squares.add(square(word, word.text(), board));
    }
    return squares;
  }

  private static Square square(Node at, String text, Board board) throws Refusal {
    Square square =
        Square.parse(text)
            .orElseThrow(() -> at.error(MESSAGES.get("square.spelling", Spelling.excerpt(text))));
    if (!board.contains(square) || square.file() > Board.MAX_FILES) {
      throw at.error(MESSAGES.get("square.outside", square, board.size()));
    }
    return square;
  }

  private String kind(Node at, String typed) throws Refusal {
    String id = Usi.kind(typed);
    if (rulebook.kind(id).isPresent()) {
      return id;
    }
    var known = new ArrayList<>(rulebook.kinds().stream().map(Kind::id).toList());
    known.addAll(hiding(rulebook, Hiding.Hidden.KIND));
    if (!known.contains(id)) {
      throw at.error(ProblemFile.absent(rulebook, "what.piece", typed, known));
    }
    return id;
  }

  private Diagram withHands(Diagram diagram) throws Refusal {
    var defender = new ArrayList<Node>();
    boolean rest = fields.get("defender-hand") == null;
    for (Node word : fields.words("defender-hand")) {
      if (word.id().equals("rest")) {
        rest = true;
      } else {
        defender.add(word);
      }
    }
    return diagram.withHands(hand(fields.words("attacker-hand")), hand(defender), rest);
  }

  private Hand hand(List<Node> words) throws Refusal {
    Hand hand = Hand.EMPTY;
    for (Node word : some(words)) {
      Counted counted = counted(word);
      Hand before = hand;
      hand = word.read(_ -> Sizes.plus(before, counted.piece, counted.count));
    }
    return hand;
  }

  private record Counted(Held piece, int count) {}

  /// Reads `P`, `P2`, `2P` or `~P`. A kind's own id may end in a digit.
  private Counted counted(Node word) throws Refusal {
    String text = COUNT_FIRST.matcher(word.text()).replaceFirst("$2$1");
    Matcher match = HELD.matcher(text);
    if (!match.matches()) {
      throw word.error(MESSAGES.get("piece.placed", Spelling.excerpt(text)));
    }
    boolean neutral = !match.group(1).isEmpty();
    String whole = Usi.kind(match.group(2) + match.group(3));
    if (match.group(3).isEmpty() || rulebook.kind(whole).isPresent()) {
      return new Counted(new Held(kind(word, whole), neutral), 1);
    }
    return new Counted(
        new Held(kind(word, match.group(2)), neutral), Integer.parseInt(match.group(3)));
  }

  private List<Unseen> unseen() throws Refusal {
    var unseen = new ArrayList<Unseen>();
    for (Side side : Side.values()) {
      for (String rule : hiding(rulebook, Hiding.Hidden.PLACE)) {
        for (Node word : some(fields.words(id(side) + "-" + rule))) {
          Counted counted = counted(word);
          if (counted.piece.neutral() || rulebook.kind(counted.piece.kind()).isEmpty()) {
            throw word.error(MESSAGES.get("unseen.kind", counted.piece));
          }
          if (unseen.size() + counted.count > Sizes.MAX_UNSEEN) {
            throw word.error(MESSAGES.get("limit.unseen", Sizes.MAX_UNSEEN));
          }
          unseen.addAll(
              Collections.nCopies(counted.count, new Unseen(rule, side, counted.piece.kind())));
        }
      }
      for (String rule : hiding(rulebook, Hiding.Hidden.BOTH)) {
        int count = fields.integer(id(side) + "-" + rule, 0, Sizes.MAX_UNSEEN, 0);
        unseen.addAll(Collections.nCopies(count, new Unseen(rule, side, null)));
      }
    }
    return unseen;
  }
}
