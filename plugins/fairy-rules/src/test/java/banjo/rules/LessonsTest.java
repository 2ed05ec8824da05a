package banjo.rules;

import banjo.tsume.cases.LessonProof;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class LessonsTest {
  @TestFactory
  Stream<DynamicNode> everyEntryHasALessonToTheStandard() {
    return LessonProof.ofPackage("banjo.rules", 27);
  }
}
