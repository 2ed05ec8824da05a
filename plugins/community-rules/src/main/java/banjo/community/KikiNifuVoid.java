package banjo.community;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.CheckFilter;
import banjo.api.fairy.Position;
import banjo.api.text.Text;
import org.pf4j.Extension;

/// It matters where a pawn can leave its file, as under Annan.
@Extension
public final class KikiNifuVoid implements CheckFilter {
  @Override
  public About about() {
    return new About(
        "kiki-nifu-void",
        Group.MOVES,
        Text.of("Kiki-nifu void", "利き二歩無効", "이보 장군 무효"),
        Text.of(
            "A pawn gives no check if taking the king would double pawns and it could not promote.",
            "玉を取ると二歩になり、成ることもできない歩は、王手になりません。",
            "왕을 잡으면 보병이 겹치고 승격도 할 수 없는 보병은 장군이 되지 않습니다."));
  }

  @Override
  public boolean isCheck(Position position, int from, int royal) {
    return !position.wouldDoublePawns(from, position.file(royal))
        || position.canPromote(from, royal);
  }
}
