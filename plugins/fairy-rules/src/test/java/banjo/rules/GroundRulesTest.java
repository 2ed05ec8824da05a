package banjo.rules;

import static banjo.tsume.cases.Installed.after;
import static banjo.tsume.cases.Installed.game;
import static java.util.Locale.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.fairy.Kind;
import banjo.api.text.Refusal;
import banjo.tsume.cases.Installed;
import banjo.tsume.game.Effect;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Influence;
import banjo.tsume.game.MateReport;
import banjo.tsume.game.Mystery;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Held;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// What a position allows, and how it explains itself.
class GroundRulesTest {
  private static final String FREE = "checks: optional; ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sfen: k8/2G6/1G7/9/9/9/9/9/9 b P 1                      | P*9b | pawn may not be dropped to give mate
          rules: [annan]; sfen: k8/9/9/4b4/4p4/9/2G6/1K7/9 b - 1  | 7g7f | pawn on 55 moves as the bishop (from 54)
          rules: [annan]; sfen: 4k4/9/9/9/9/9/4PP3/4G4/4K4 b - 1  | 5g4f | may not share file 4
          rules: [madrasi]; attacker: 5e:R; defender: 5a:R 1a:K   | 5e4e | paralysed by the rook on 51
          rules: [kinyoku]; attacker: 5e:G; defender: 5d:P 1a:K   | 5e5d | only when it has no other move
          rules: [anti-circe]; attacker: 5e:G 5i:K; defender: 5d:P 5a:R 1a:K | 5e5d | rook on 51 could then take the king
          attacker: 5b:P; defender: 1a:K                          | 5b5a | could never move again
          attacker: 5e:pao; defender: 5c:P 1a:K                   | 5e5c | cannot capture on 53
          attacker-hand: G; no-drop: 5e; defender: 1a:K           | G*5e | No piece may be dropped on 55
          board: infx9; margin: 2; attacker: 3e:R; defender: 1a:K | 3e6e | at most 2 files
          """)
  void anIllegalMoveSaysWhy(String fields, String move, String why) throws Refusal {
    Game game = game(FREE + fields);
    assertThat(game.moves()).doesNotContain(move(move));
    Reason reason = game.objection(move(move)).orElseThrow();
    assertThat(reason.text().in(ENGLISH)).contains(why);
    assertThat(reason.squares()).isNotEmpty();
  }

  @Test
  void aCheckGivenFromTheHomeSquareIsNotLost() throws Refusal {
    Game game = game("rules: [anti-circe]; sfen: 7k1/9/9/p8/R8/9/9/9/9 b - 1");
    assertThat(after(game, "9e9d/2h").inCheck()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rules: [taimen, annan]                   | Annan (annan) and Taimen (taimen) cannot be combined
          rules: [anti-circe]; board: 5x5          | Anti-Circe (anti-circe) needs the home squares
          retract: 2; plies: 1; attacker: 5e:masked | (masked) cannot be combined with retro
          board: infx9; attacker-camouflaged: G    | (camouflaged) cannot be used on the endless board
          attacker-camouflaged: R B G S            | ways to fill in the hidden pieces
          """)
  void whatCannotCombineIsRefusedByName(String fields, String message) {
    assertThatThrownBy(() -> game("defender: 1a:K; " + fields)).hasMessageContaining(message);
  }

  @Test
  void everyFaultOfADiagramIsListedAtOnce() {
    assertThatThrownBy(() -> game("attacker: 9a:L 5e:P 5g:P 1b:G; defender: 1a:K"))
        .isInstanceOfSatisfying(
            Illegal.class,
            illegal ->
                assertThat(illegal.reasons())
                    .extracting(reason -> reason.squares().toString())
                    .containsExactly("[9a]", "[5e, 5g]", "[1b, 1a]"));
  }

  @Test
  void ordinaryShogiSaysWhyItForbidsAnAnnanPosition() throws Refusal {
    Game game = game("rules: [annan]; attacker: 9a:P; defender: 1a:K");
    assertThat(game.ordinary().faults())
        .singleElement()
        .extracting(Reason::squares)
        .isEqualTo(List.of(at("9a")));
  }

  @Test
  void aRebirthIsAnEffectOfTheMove() throws Refusal {
    Game game = game(FREE + "rules: [anti-circe]; attacker: 5d:S 3i:G; defender: 5c:P 1a:K");
    assertThat(game.effects(new Move.Step(at("5d"), at("5c"), true, at("7i"))))
        .hasSize(4)
        .last()
        .isEqualTo(new Effect.Rebirth(new Piece("+S", Owner.ATTACKER), at("5c"), at("7i"), false));
  }

  @Test
  void anOrphanShowsTheChainThatItBorrowsThrough() throws Refusal {
    Game game = game(FREE + "attacker: 5g:R 3e:orphan; defender: 5e:orphan 1a:K");
    assertThat(game.influences())
        .contains(
            new Influence.Loan(at("5e"), at("5g"), Kind.ROOK, "orphan"),
            new Influence.Loan(at("3e"), at("5e"), Kind.ROOK, "orphan"));
  }

  @Test
  void aMateShowsWhatStopsEachFlightAndCapture() throws Refusal {
    Game game = after(game("attacker: 5c:P; defender: 5a:K; attacker-hand: G"), "G*5b");
    assertThat(game.mateReport())
        .isInstanceOfSatisfying(
            MateReport.Mate.class,
            mate ->
                assertThat(mate.tries())
                    .extracting(
                        stopped -> stopped.move() + " " + stopped.reason().squares().getFirst())
                    .containsExactlyInAnyOrder(
                        "5a4a 5b", "5a6a 5b", "5a4b 5b", "5a6b 5b", "5a5b 5c"));
  }

  @Test
  void aMaskedPieceLosesKindsAsPlayGoesOn() throws Refusal {
    Game game = game("attacker: 3a:masked; defender: 2b:K");
    assertThat(game.moves()).doesNotContain(move("3a3c"));
    assertThat(after(game, "3a3c+").at(at("3c"))).contains(new Piece("+R", Owner.ATTACKER));
    assertThat(after(game, "3a3b+").moves()).doesNotContain(move("2b1b"));
    assertThat(after(game, "3a3b").moves()).contains(move("2b1b"));
    var piece = (Mystery.OfKind) after(game, "3a3b 2b1b").mysteries().getFirst();
    assertThat(piece.kinds()).contains(Kind.GOLD).doesNotContain(Kind.ROOK);
    assertThat(piece.struck().getLast().kind()).isEqualTo(Kind.ROOK);
    assertThat(piece.struck().getLast().reason().text().in(ENGLISH)).contains("could then take");
  }

  @Test
  void aRevealedPieceIsPlayedAsAnOrdinaryOneAndLeavesTheRest() throws Refusal {
    Game game = after(game("attacker: 3a:masked; defender: 2b:K"), "3a3c+ 2b3c");
    assertThat(game.mysteries()).isEmpty();
    assertThat(game.diagram().defenderHand().count(new Held("R"))).isEqualTo(2);
  }

  @Test
  void aCamouflagedPieceAppearsWhenOnePlaceIsLeft() throws Refusal {
    Game game = game("attacker-camouflaged: G; defender: 1a:K 1b:P; defender-hand: none");
    assertThat(after(game, "X1b").at(at("1b"))).contains(new Piece("G", Owner.ATTACKER));
    assertThat(((Mystery.OfPlace) after(game, "-X").mysteries().getFirst()).squares())
        .containsExactlyInAnyOrder(at("2a"), at("2b"));
  }

  @Test
  void theCatalogueHasTwentySevenEntries() {
    assertThat(Installed.RULES.entries()).hasSize(27);
  }

  private static Square at(String square) {
    return Square.parse(square).orElseThrow();
  }

  private static Move move(String usi) {
    return usi.charAt(1) == '*'
        ? new Move.Drop(new Held(usi.substring(0, 1)), at(usi.substring(2)))
        : new Move.Step(at(usi.substring(0, 2)), at(usi.substring(2)), false);
  }
}
