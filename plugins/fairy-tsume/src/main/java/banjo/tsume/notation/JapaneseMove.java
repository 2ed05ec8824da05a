package banjo.tsume.notation;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.model.Held;
import banjo.tsume.model.Move;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Jotting.Manner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads a move in Japanese, as KIF, KI2 and magazines spell it.
public final class JapaneseMove {
  /// The signs that open a move of either side.
  public static final String SIGNS = "▲▼☗△▽☖";

  private static final Messages MESSAGES = new Messages(JapaneseMove.class);
  private static final Pattern REVELATIONS = Pattern.compile("(?:\\([\\d-]*+=[^()]{1,9}\\))*+");

  private JapaneseMove() {}

  /// Takes a move, or takes nothing and gives null.
  public static @Nullable Choice take(Scan scan) {
    int start = scan.position();
    Choice choice = move(scan);
    if (choice == null) {
      scan.moveTo(start);
    } else {
      skipRevelations(scan);
    }
    return choice;
  }

  /// What a move reveals follows from the play, so it need not be read.
  static void skipRevelations(Scan scan) {
    if (scan.isAt("(")) {
      scan.take(REVELATIONS);
    }
  }

  private static @Nullable Choice move(Scan scan) {
    Side side = scan.takeAny("▲▼☗") ? Side.ATTACKER : scan.takeAny("△▽☖") ? Side.DEFENDER : null;
    scan.skipSpace();
    if (scan.take("-X")) {
      return (_, _) -> new Move.Secret(null, null);
    }
    Square to = scan.square();
    if (!scan.takeAny("同仝") && to == null) {
      return null;
    }
    scan.skipSpace();
    boolean neutral = scan.neutral();
    String kind = scan.kind(false);
    if (kind == null) {
      return !neutral && scan.take("X") ? unseenCapture(to, rebirth(scan)) : null;
    }
    boolean royal = scan.take("+");
    String words = scan.takeAll("左直右引寄上行入下");
    Manner manner = manner(scan);
    Square from = origin(scan);
    if (manner == Manner.UNSAID && from != null) {
      manner = manner(scan);
    }
    if (from == null && scan.take("(00)") && manner == Manner.UNSAID) {
      manner = Manner.DROPS;
    }
    if (manner == Manner.DROPS && from != null) {
      return null;
    }
    return new Jotting(
        side, to, new Held(kind, neutral), royal, words, manner, from, rebirth(scan));
  }

  private static Choice unseenCapture(@Nullable Square to, @Nullable Square reborn) {
    return (_, previous) -> {
      Square target = to == null ? Names.destination(previous) : to;
      if (target == null) {
        throw new Refusal(MESSAGES.get("move.same"));
      }
      return new Move.Secret(target, reborn);
    };
  }

  /// 合 marks a drop that interposes.
  private static Manner manner(Scan scan) {
    if (scan.take("成")) {
      return Manner.PROMOTES;
    }
    if (scan.take("不成") || scan.take("生")) {
      return Manner.MOVES;
    }
    return scan.takeAll("打合").isEmpty() ? Manner.UNSAID : Manner.DROPS;
  }

  /// Takes a square in brackets.
  static @Nullable Square origin(Scan scan) {
    int start = scan.position();
    scan.skipSpace();
    Square from = scan.take("(") ? scan.square() : null;
    if (from == null || !scan.take(")")) {
      scan.moveTo(start);
      return null;
    }
    return from;
  }

  private static @Nullable Square rebirth(Scan scan) {
    int start = scan.position();
    Square reborn = scan.take("/") ? scan.square() : null;
    if (reborn == null) {
      scan.moveTo(start);
      return null;
    }
    scan.neutral();
    if (scan.kind(false) != null) {
      scan.take("+");
    }
    return reborn;
  }
}
