package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import java.util.ArrayList;
import java.util.List;

/// The records read from one file, within the limits that keep them in memory.
final class Intake {
  static final int MAX_RECORDS = 20_000;
  static final int MAX_PLIES = 300_000;
  static final int MAX_PIECES = 1_000_000;
  static final int MAX_HEADERS = 1_000;

  private static final Messages MESSAGES = new Messages(Intake.class);

  private final Rulebook rulebook;
  private final List<Kifu> records = new ArrayList<>();
  private int plies;
  private int pieces;

  Intake(Rulebook rulebook) {
    this.rulebook = rulebook;
  }

  Rulebook rulebook() {
    return rulebook;
  }

  void countPly() throws Refusal {
    if (++plies > MAX_PLIES) {
      throw new Refusal(MESSAGES.get("limit.plies", MAX_PLIES));
    }
  }

  void add(Kifu kifu) throws Refusal {
    pieces += kifu.problem().diagram().pieces().size();
    if (records.size() == MAX_RECORDS || pieces > MAX_PIECES) {
      throw tooMany();
    }
    records.add(kifu);
  }

  static Refusal tooMany() {
    return new Refusal(MESSAGES.get("limit.records", MAX_RECORDS, MAX_PIECES));
  }

  List<Kifu> records() throws Refusal {
    return Records.some(records);
  }
}
