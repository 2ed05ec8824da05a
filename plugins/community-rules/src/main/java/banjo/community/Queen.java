package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.text.Text;
import org.pf4j.Extension;

/// The queen of chess.
@Extension
public final class Queen implements FairyPiece {
  private static final Kind KIND =
      new Kind(
          "queen",
          "Ｑ",
          "Q",
          Text.of("queen", "クイーン", "퀸"),
          Way.join(Kind.ROOK.ways(), Kind.BISHOP.ways()));

  @Override
  public About about() {
    return new About(
        "queen",
        Group.PIECES,
        Text.of("Queen", "クイーン", "퀸"),
        Text.of(
            "It moves as a rook and a bishop together.",
            "飛車と角を合わせた動きをします。",
            "비차와 각행을 합친 것처럼 움직입니다."));
  }

  @Override
  public Kind kind() {
    return KIND;
  }
}
