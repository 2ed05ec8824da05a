package banjo.tsume.formats;

import banjo.api.fairy.Kind;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.notation.Spelling;
import java.util.List;
import java.util.Locale;

/// The two-letter names that CSA and JKF give the pieces.
final class PieceCodes {
  private static final Messages MESSAGES = new Messages(PieceCodes.class);

  /// In the order of [Kind#SHOGI].
  private static final List<String> CODES =
      List.of("OU", "HI", "KA", "KI", "GI", "KE", "KY", "FU", "RY", "UM", "NG", "NK", "NY", "TO");

  private static final List<String> IDS = Kind.SHOGI.stream().map(Kind::id).toList();

  private PieceCodes() {}

  static String code(String kind) {
    return CODES.get(IDS.indexOf(kind));
  }

  static Kind kind(String code) throws Refusal {
    int index = CODES.indexOf(Spelling.fold(code).toUpperCase(Locale.ROOT));
    if (index < 0) {
      throw new Refusal(Spelling.unknown(MESSAGES.get("what.piece"), code, CODES));
    }
    return Kind.SHOGI.get(index);
  }
}
