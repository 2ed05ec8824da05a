package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Position;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import java.util.BitSet;
import java.util.List;
import org.pf4j.Extension;

/// The piece that borrows from its attackers, and hands each loan on to the orphans it attacks.
@Extension(ordinal = 9)
public final class Orphan implements FairyPiece {
  private static final Kind KIND =
      new Kind(
          "orphan",
          "谺",
          "Or",
          Text.of("orphan", "谺", "메아리"),
          List.of(new Way.Borrowed(Orphan::borrow)));

  @Override
  public About about() {
    return new About(
        "orphan",
        Group.PIECES,
        Text.of("Orphan", "谺", "메아리"),
        Text.of(
            "It has no moves of its own, and moves as every enemy piece that attacks it.",
            "自分の動きはなく、自分を狙っている敵駒すべての動きを借ります。",
            "자기 움직임이 없고, 자신을 공격하는 모든 적처럼 움직입니다."),
        List.of("こだま", "Kodama"));
  }

  @Override
  public Kind kind() {
    return KIND;
  }

  private static void borrow(Position position, int orphan, Way.Loans loans) {
    for (int from = position.nextPiece(Position.NONE); from >= 0; from = position.nextPiece(from)) {
      for (Kind kind : position.powers(from)) {
        if (kind != KIND) {
          handOn(position, kind, from, orphan, loans, new BitSet());
        }
      }
    }
  }

  /// Follows one kind's moves from a piece that has them to each enemy orphan that they reach.
  private static void handOn(
      Position position, Kind kind, int from, int orphan, Way.Loans loans, BitSet reached) {
    for (int to = position.nextPiece(Position.NONE); to >= 0; to = position.nextPiece(to)) {
      if (!reached.get(to)
          && position.areEnemies(from, to)
          && position.movesAs(to, KIND)
          && position.attacksAs(from, kind, to)) {
        if (to == orphan) {
          loans.add(kind, from);
        } else {
          reached.set(to);
          handOn(position, kind, to, orphan, loans, reached);
        }
      }
    }
  }
}
