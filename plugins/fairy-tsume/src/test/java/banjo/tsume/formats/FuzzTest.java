package banjo.tsume.formats;

import static banjo.tsume.formats.Reading.PLAIN;

import banjo.api.text.Refusal;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/// Runs only when asked to: `-Dtest=FuzzTest -Dfuzz=100000`.
@EnabledIfSystemProperty(named = "fuzz", matches = "\\d+")
class FuzzTest {
  @Test
  void damagedTextIsRefusedOrReadWhole() throws Refusal {
    var records = new ArrayList<Kifu>();
    for (int seed = 0; seed < 20; seed++) {
      var chance = new Chance(seed, PLAIN.rulebook());
      records.add(chance.game(12));
      records.add(chance.problem(ordinary -> ordinary));
      records.add(chance.problem(chance::unusual));
    }
    var fuzzing = new Fuzzing(PLAIN, records);
    for (int copies = 0; copies < 20; copies++) {
      fuzzing
          .and("協力詰 3手\n攻方：53歩 24龍　持駒：金2\n受方：51玉\n52歩成 同玉 53金 まで 3手")
          .and("V2.2\nP-51OU\nP+53FU00KI\nP-00AL\n+\n+0052KI,T1\n%TSUMI")
          .and("attacker: 5c:P\ndefender: 5a:K\nattacker-hand: G\nsolution: P-52+ Kx52 (41玉) G*53");
    }
    fuzzing.run(Long.getLong("fuzz"));
  }
}
