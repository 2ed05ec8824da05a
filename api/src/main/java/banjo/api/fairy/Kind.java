package banjo.api.fairy;

import static banjo.api.fairy.Way.all;
import static banjo.api.fairy.Way.join;
import static banjo.api.fairy.Way.leap;

import banjo.api.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A kind of piece. Promoted kinds are kinds of their own. Two kinds are the same only if they are
/// the same object, so compare them with `==`.
public final class Kind {
  private static final List<Way> GOLDS =
      join(all(0, 1, Way::leap), List.of(leap(1, 1), leap(-1, 1)));

  /// 玉.
  public static final Kind KING =
      shogi("K", "玉", "king", "왕", join(all(0, 1, Way::leap), all(1, 1, Way::leap)));

  /// 飛.
  public static final Kind ROOK = shogi("R", "飛", "rook", "비차", all(0, 1, Way::ride));

  /// 角.
  public static final Kind BISHOP = shogi("B", "角", "bishop", "각행", all(1, 1, Way::ride));

  /// 金.
  public static final Kind GOLD = shogi("G", "金", "gold", "금장", GOLDS);

  /// 銀.
  public static final Kind SILVER =
      shogi("S", "銀", "silver", "은장", join(all(1, 1, Way::leap), List.of(leap(0, 1))));

  /// 桂.
  public static final Kind KNIGHT =
      shogi("N", "桂", "knight", "계마", List.of(leap(1, 2), leap(-1, 2)));

  /// 香.
  public static final Kind LANCE = shogi("L", "香", "lance", "향차", List.of(Way.ride(0, 1)));

  /// 歩.
  public static final Kind PAWN = shogi("P", "歩", "pawn", "보병", List.of(leap(0, 1)));

  /// 龍, the promoted rook.
  public static final Kind DRAGON =
      ROOK.promotes("龍", Text.of("dragon", "龍", "용왕"), join(ROOK.ways, all(1, 1, Way::leap)));

  /// 馬, the promoted bishop.
  public static final Kind HORSE =
      BISHOP.promotes("馬", Text.of("horse", "馬", "용마"), join(BISHOP.ways, all(0, 1, Way::leap)));

  /// The fourteen kinds of shogi: king, rook, bishop, gold, silver, knight, lance and pawn, then
  /// the promoted ones in the same order.
  public static final List<Kind> SHOGI =
      List.of(
          KING,
          ROOK,
          BISHOP,
          GOLD,
          SILVER,
          KNIGHT,
          LANCE,
          PAWN,
          DRAGON,
          HORSE,
          SILVER.promotes("全", Text.of("promoted silver", "成銀", "성은"), GOLDS),
          KNIGHT.promotes("圭", Text.of("promoted knight", "成桂", "성계"), GOLDS),
          LANCE.promotes("杏", Text.of("promoted lance", "成香", "성향"), GOLDS),
          PAWN.promotes("と", Text.of("tokin", "と", "토금"), GOLDS));

  private final String id;
  private final String symbol;
  private final String letter;
  private final Text name;
  private final List<Way> ways;
  private Kind unpromoted = this;
  private @Nullable Kind promoted;

  /// A fairy kind, which does not promote.
  ///
  /// @param id its name in problem files
  /// @param symbol the one character on the piece, also used in Japanese notation
  /// @param letter one or two Latin letters for Western notation
  public Kind(String id, String symbol, String letter, Text name, List<Way> ways) {
    this.id = id;
    this.symbol = symbol;
    this.letter = letter;
    this.name = name;
    this.ways = List.copyOf(ways);
  }

  private static Kind shogi(
      String id, String symbol, String english, String korean, List<Way> ways) {
    return new Kind(id, symbol, id, Text.of(english, symbol, korean), ways);
  }

  private Kind promotes(String symbol, Text name, List<Way> ways) {
    var kind = new Kind("+" + id, symbol, "+" + id, name, ways);
    kind.unpromoted = this;
    promoted = kind;
    return kind;
  }

  /// Its name in problem files, such as `P`, `+R` or `pao`.
  public String id() {
    return id;
  }

  /// The one character on the piece.
  public String symbol() {
    return symbol;
  }

  /// Its letters in Western notation.
  public String letter() {
    return letter;
  }

  /// Its name within a sentence.
  public Text name() {
    return name;
  }

  /// How it moves.
  public List<Way> ways() {
    return ways;
  }

  /// What it becomes in hand: itself, unless it is promoted.
  public Kind unpromoted() {
    return unpromoted;
  }

  /// What it promotes to, or null if it does not promote.
  public @Nullable Kind promoted() {
    return promoted;
  }

  /// Whether it is a promoted kind.
  public boolean isPromoted() {
    return unpromoted != this;
  }

  /// The id.
  @Override
  public String toString() {
    return id;
  }
}
