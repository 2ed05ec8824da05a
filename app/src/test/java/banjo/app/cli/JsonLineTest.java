package banjo.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonLineTest {
  @Test
  void everyKindOfFieldStaysExactAndOnOneLine() {
    var values =
        Arrays.asList(null, true, 3L, 0.25, BigInteger.TEN.pow(20), "龍\n\"", Map.of("a", 1));

    assertThat(JsonLine.of(Map.of("all", values)))
        .isEqualTo("{\"all\":[null,true,3,0.25,100000000000000000000,\"龍\\n\\\"\",{\"a\":1}]}");
  }
}
