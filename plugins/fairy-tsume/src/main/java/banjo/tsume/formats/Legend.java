package banjo.tsume.formats;

import banjo.api.fairy.Hiding;
import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.model.Unseen;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// The lines under a diagram in text that say what its squares cannot show.
final class Legend {
  private static final String SIZE = "盤";
  private static final String ZONE = "敵陣の段数";
  private static final String MARGIN = "左の余白";
  private static final String ROYAL = "ロイヤル駒";
  private static final String NO_DROP = "駒打禁止地点";
  private static final String STONES = "石";

  /// The names of those lines, but for the ones of unseen pieces.
  static final List<String> NAMES = List.of(SIZE, ZONE, MARGIN, ROYAL, NO_DROP, STONES);

  private static final Messages MESSAGES = new Messages(Legend.class);

  private static final Pattern UNSEEN = Pattern.compile("(?:(攻方|受方|玉方)の?)?(.+駒)");
  private static final Pattern OWNED = Pattern.compile("(?:攻方|受方|玉方)[\\s:=]*+(.*)");

  private final Set<Square> royal = new HashSet<>();
  private final Set<Square> noDrop = new HashSet<>();
  private final Set<Square> stones = new HashSet<>();
  private final List<Unseen> unseen = new ArrayList<>();
  private @Nullable Board size;
  private int zone = -1;
  private int margin = Board.DEFAULT_MARGIN;

  /// Reads a folded line, if it is one of the legend's.
  boolean read(String name, String value, Rulebook rulebook) throws Refusal {
    switch (name) {
      case SIZE -> size = Sizes.board(value);
      case ZONE -> zone = number(value, Board.MAX_RANKS);
      case MARGIN -> margin = number(value, Board.MAX_MARGIN);
      case ROYAL -> royal.addAll(PieceText.squares(value, rulebook));
      case NO_DROP -> noDrop.addAll(PieceText.squares(value, rulebook));
      case STONES -> stones.addAll(PieceText.squares(value, rulebook));
      default -> {
        return unseen(name, value, rulebook);
      }
    }
    Sizes.checkCount(royal.size() + noDrop.size() + stones.size());
    return true;
  }

  /// Reads `攻方迷彩駒：金` or `透明駒：攻方1枚、受方0枚`.
  private boolean unseen(String name, String value, Rulebook rulebook) throws Refusal {
    Matcher parts = UNSEEN.matcher(name);
    if (!parts.matches()) {
      return false;
    }
    String word = parts.group(2);
    for (Rulebook.Entry entry : rulebook.entries()) {
      if (entry.topic() instanceof Hiding rule
          && rule.hidden() != Hiding.Hidden.KIND
          && word.equals(name(entry))) {
        String sides = parts.group(1) == null ? value : parts.group(1) + value;
        for (String part : sides.split("(?=攻方|受方|玉方)", 3)) {
          unseen(entry.about().id(), rule.hidden(), part, rulebook);
        }
        return true;
      }
    }
    if (parts.group(1) != null || rulebook.pluginFor(word).isPresent()) {
      throw rulebook.missing(word);
    }
    return false;
  }

  private void unseen(String rule, Hiding.Hidden hidden, String part, Rulebook rulebook)
      throws Refusal {
    Matcher owned = OWNED.matcher(part);
    if (!owned.matches()) {
      throw Lines.notUnderstood();
    }
    Side side = part.startsWith("攻方") ? Side.ATTACKER : Side.DEFENDER;
    if (hidden == Hiding.Hidden.BOTH) {
      String count = owned.group(1).replace("なし", "0").replaceAll("[\\s,、/]", "");
      add(new Unseen(rule, side, null), number(count, Sizes.MAX_UNSEEN));
      return;
    }
    for (var held : PieceText.pieces(owned.group(1), rulebook).entrySet()) {
      if (held.getKey().neutral() || rulebook.kind(held.getKey().kind()).isEmpty()) {
        throw new Refusal(MESSAGES.get("unseen.kind", held.getKey()));
      }
      add(new Unseen(rule, side, held.getKey().kind()), held.getValue());
    }
  }

  private void add(Unseen piece, int count) throws Refusal {
    if (unseen.size() + count > Sizes.MAX_UNSEEN) {
      throw new Refusal(MESSAGES.get("limit.unseen", Sizes.MAX_UNSEEN));
    }
    unseen.addAll(Collections.nCopies(count, piece));
  }

  private static String name(Rulebook.Entry entry) {
    String name = entry.about().name().in(Locale.JAPANESE);
    return name.endsWith("駒") ? name : name + "駒";
  }

  private static int number(String value, int most) throws Refusal {
    return Node.integer(value.replaceFirst("[枚段筋]$", ""), 0, most);
  }

  Optional<Board> size() {
    return Optional.ofNullable(size);
  }

  Board board(Board board) {
    return board
        .withZone(zone < 0 ? board.zone() : Math.min(zone, board.ranks()))
        .withMargin(margin);
  }

  Diagram applyTo(Diagram drawn) throws Refusal {
    Diagram diagram = drawn;
    for (Square square : royal) {
      Piece piece = drawn.pieces().get(square);
      if (piece == null) {
        throw new Refusal(MESSAGES.get("square.empty", square));
      }
      diagram = diagram.with(square, new Piece(piece.kind(), piece.owner(), true));
    }
    for (Square square : stones) {
      if (drawn.pieces().containsKey(square)) {
        throw new Refusal(MESSAGES.get("square.twice", square));
      }
    }
    stones.addAll(drawn.stones());
    noDrop.addAll(drawn.noDrop());
    return diagram.withSquares(stones, noDrop).withUnseen(unseen);
  }

  /// The lines that a diagram needs.
  static List<String> write(Diagram diagram, Rulebook rulebook) throws Refusal {
    var lines = new LinkedHashMap<String, String>();
    Board board = diagram.board();
    lines.put(SIZE, board.size().equals(Board.STANDARD.size()) ? "" : board.size());
    lines.put(ZONE, board.zone() == Board.defaultZone(board.ranks()) ? "" : "" + board.zone());
    lines.put(MARGIN, board.margin() == Board.DEFAULT_MARGIN ? "" : "" + board.margin());
    lines.put(
        ROYAL,
        squares(
            diagram.pieces().entrySet().stream()
                .filter(entry -> Losses.isCrowned(entry.getValue()))
                .map(entry -> entry.getKey())
                .toList()));
    lines.put(NO_DROP, squares(diagram.noDrop()));
    for (Unseen piece : diagram.unseen()) {
      var entry = rulebook.entry(piece.rule()).orElseThrow(() -> rulebook.missing(piece.rule()));
      String name = (piece.side() == Side.ATTACKER ? "攻方" : "受方") + name(entry);
      if (piece.kind() == null) {
        lines.put(name, Collections.frequency(diagram.unseen(), piece) + "枚");
      } else {
        String symbol = PieceText.symbol(piece.kind(), Owner.of(piece.side()), rulebook);
        lines.merge(name, symbol, (had, one) -> had + " " + one);
      }
    }
    lines.values().removeIf(String::isEmpty);
    return lines.entrySet().stream().map(line -> line.getKey() + "：" + line.getValue()).toList();
  }

  private static String squares(Collection<Square> squares) {
    return squares.stream().sorted().map(Square::digits).collect(Collectors.joining(" "));
  }
}
