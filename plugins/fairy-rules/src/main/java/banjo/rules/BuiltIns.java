package banjo.rules;

import banjo.api.fairy.About;
import banjo.api.fairy.About.Group;
import banjo.api.fairy.Catalogue;
import banjo.api.fairy.Topic;
import banjo.api.text.Text;
import java.util.List;
import java.util.stream.Stream;
import org.pf4j.Extension;

/// The entries that the engine itself enforces. Only their names and lessons are here.
@Extension
public final class BuiltIns implements Catalogue {
  private record Entry(About about) implements Topic {}

  @Override
  public List<Topic> topics() {
    return Stream.of(
            new About(
                "helpmate",
                Group.GOALS,
                Text.of("Helpmate", "協力詰", "협력 외통"),
                Text.of(
                    "Both sides work together for the shortest mate of the defender.",
                    "双方が協力して、最短手数で受方の玉を詰めます。",
                    "양쪽이 협력하여 가장 짧은 수로 수비 측을 외통으로 몹니다."),
                List.of("ばか詰")),
            new About(
                "mate",
                Group.GOALS,
                Text.of("Mate", "詰将棋", "외통"),
                Text.of(
                    "The attacker mates by checks, against any defence.",
                    "攻方は王手を続け、どう応じられても玉を詰めます。",
                    "공격 측은 어떻게 방어하든 연속 장군으로 외통을 만듭니다."),
                List.of("かしこ詰", "最善詰", "Tsume")),
            new About(
                "helpselfmate",
                Group.GOALS,
                Text.of("Helpselfmate", "協力自玉詰", "협력 자기 외통"),
                Text.of(
                    "Both sides work together to mate the attacker, who still checks on every move.",
                    "攻方は王手を続けながら、双方の協力で攻方の王を詰めます。",
                    "공격 측은 계속 장군을 부르며, 양쪽이 협력해 공격 측 왕을 외통으로 몹니다."),
                List.of("ばか自殺詰", "協力自殺詰")),
            new About(
                "selfmate",
                Group.GOALS,
                Text.of("Selfmate", "自玉詰", "자기 외통"),
                Text.of(
                    "By checks, the attacker forces an unwilling defender to mate him.",
                    "攻方は王手を続け、いやがる受方に攻方の王を詰めさせます。",
                    "공격 측은 연속 장군으로, 수비 측이 자기 왕을 외통으로 몰 수밖에 없게 합니다."),
                List.of("自殺詰")),
            new About(
                "defender-first",
                Group.GOALS,
                Text.of("Defender first", "受先", "수비 선수"),
                Text.of(
                    "The defender starts, with any legal move.",
                    "受方が好きな手で指し始めます。",
                    "수비 측이 아무 수로나 먼저 시작합니다.")),
            new About(
                "retro",
                Group.GOALS,
                Text.of("Retro", "レトロ", "레트로"),
                Text.of(
                    "Take moves back first, then reach the goal by another line.",
                    "まず手を戻し、そこから別の手順で目的を達します。",
                    "먼저 수를 물린 뒤, 다른 수순으로 목표를 이룹니다."),
                List.of("Retractor")),
            new About(
                "royal",
                Group.GOALS,
                Text.of("Royal pieces", "ロイヤル駒", "로열 말"),
                Text.of(
                    "A royal piece is checked and mated like a king, and moves as itself.",
                    "ロイヤル駒は元の動きのまま、玉のように王手や詰みの対象になります。",
                    "로열 말은 자기 움직임 그대로, 왕처럼 장군과 외통의 대상이 됩니다."),
                List.of("駒詰")),
            new About(
                "several-kings",
                Group.GOALS,
                Text.of("Several kings", "多玉詰", "여러 왕"),
                Text.of(
                    "Checking any one king is enough, and the reply must leave all of them safe.",
                    "どれか1枚の玉に王手すればよく、受方はすべての玉を守らなければなりません。",
                    "어느 왕에든 장군을 부르면 되고, 응수는 모든 왕을 지켜야 합니다."),
                List.of("二玉詰")),
            new About(
                "stones",
                Group.PIECES,
                Text.of("Stones", "石", "돌"),
                Text.of(
                    "A stone belongs to nobody, and cannot be captured, entered or slid through.",
                    "石はどちらのものでもなく、取ることも通り抜けることもできません。",
                    "돌은 누구의 것도 아니며, 잡거나 지나갈 수 없습니다.")),
            new About(
                "neutral",
                Group.PIECES,
                Text.of("Neutral pieces", "中立駒", "중립 말"),
                Text.of(
                    "Either side may move a neutral piece as its own.",
                    "中立駒は、どちらの側も自分の駒として動かせます。",
                    "중립 말은 어느 쪽이든 자기 말처럼 움직일 수 있습니다."),
                List.of("中立")),
            new About(
                "board-size",
                Group.BOARDS,
                Text.of("N×M boards", "N×M盤", "N×M 판"),
                Text.of(
                    "The board has any size, and the barred ranks and the zone follow its edges.",
                    "盤の大きさは自由で、行き所のない段と敵陣は盤の端に合わせて決まります。",
                    "판의 크기는 자유이며, 놓을 수 없는 단과 적진은 판의 가장자리를 따릅니다."),
                List.of("NxM", "変形盤")),
            new About(
                "endless",
                Group.BOARDS,
                Text.of("Endless to the left", "左横無限盤", "왼쪽 무한 판"),
                Text.of(
                    "The files go on for ever to the left, so there is no left edge.",
                    "筋が左へ限りなく続き、左端がありません。",
                    "열이 왼쪽으로 끝없이 이어져 왼쪽 끝이 없습니다."),
                List.of("無限盤", "Infinite board")),
            new About(
                "no-drop",
                Group.BOARDS,
                Text.of("No-drop squares", "駒打禁止地点", "놓기 금지 칸"),
                Text.of(
                    "Neither side may drop a piece on a marked square.",
                    "印のあるマスには、どちらの側も駒を打てません。",
                    "표시된 칸에는 어느 쪽도 말을 놓을 수 없습니다.")))
        .<Topic>map(Entry::new)
        .toList();
  }
}
