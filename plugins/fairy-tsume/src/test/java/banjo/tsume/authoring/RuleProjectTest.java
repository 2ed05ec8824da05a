package banjo.tsume.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.authoring.Template.Project;
import banjo.api.text.Refusal;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleProjectTest {
  @ParameterizedTest
  @CsvSource({
    "my-rule, myrule/MyRule.java, my-rule",
    "Face_Off.2, faceoff2rule/FaceOff2Rule.java, face-off-2",
    "class, classrule/ClassRule.java, class",
    "position, positionrule/PositionRule.java, position"
  })
  void anyNameGivesALegalClassAndId(String name, String source, String id) throws Refusal {
    Map<String, String> files = files(name);

    assertThat(files.get("src/main/java/" + source)).contains('"' + id + '"');
    assertThat(files.values()).noneMatch(text -> text.contains("{{"));
  }

  @Test
  void thePomHoldsAnyPathAndTheRangeOfTheApi() throws Refusal {
    assertThat(files("mine").get("pom.xml")).contains("R&amp;D $1", "&gt;=1.2.0 &amp; &lt;2.0.0");
  }

  @Test
  void aNameThatCannotBeARulesIdIsRefused() {
    assertThatThrownBy(() -> files("4x4")).hasMessageContaining("beginning with a letter");
  }

  private static Map<String, String> files(String name) throws Refusal {
    Path banjo = Path.of("R&D $1");
    return new RuleProject()
        .files(new Project(name, "1.2.0", banjo.resolve("lib"), banjo.resolve("banjo")));
  }
}
