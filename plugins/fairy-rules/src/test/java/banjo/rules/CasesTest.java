package banjo.rules;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import banjo.tsume.cases.Case;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class CasesTest {
  @TestFactory
  Stream<DynamicTest> movesAgreeWithTheCases() throws IOException {
    return Stream.concat(Case.bundled("fairy-moves"), Case.bundled("perft"))
        .filter(row -> !row.isCommunity() && row.row().path("depth").asInt(0) <= 4)
        .map(row -> dynamicTest(row.id(), row::checkMoves));
  }

  @TestFactory
  Stream<DynamicTest> solutionsAgreeWithTheCases() throws IOException {
    return solving(Case.bundled("fairy-solve"));
  }

  @TestFactory
  Stream<DynamicTest> publishedProblemsHaveTheirSolutions() throws IOException {
    return solving(Case.outside("published"));
  }

  private static Stream<DynamicTest> solving(Stream<Case> rows) {
    return rows.filter(row -> !row.isCommunity())
        .map(row -> dynamicTest(row.id(), row::checkSolution));
  }
}
