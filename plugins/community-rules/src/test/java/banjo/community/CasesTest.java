package banjo.community;

import banjo.api.text.Refusal;
import banjo.tsume.cases.Case;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CasesTest {
  static Stream<Case> positions() throws IOException {
    return Case.bundled("fairy-moves").filter(Case::isCommunity);
  }

  static Stream<Case> problems() throws IOException {
    return Case.bundled("fairy-solve").filter(Case::isCommunity);
  }

  @ParameterizedTest
  @MethodSource("positions")
  void movesAgreeWithTheCase(Case row) throws Refusal {
    row.checkMoves();
  }

  @ParameterizedTest
  @MethodSource("problems")
  void solutionsAgreeWithTheCase(Case row) throws Refusal {
    row.checkSolution();
  }

  @Test
  void publishedProblemsHaveTheirSolutions() throws IOException, Refusal {
    for (Case row : Case.outside("published").filter(Case::isCommunity).toList()) {
      row.checkSolution();
    }
  }
}
