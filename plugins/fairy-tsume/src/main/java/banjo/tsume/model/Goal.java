package banjo.tsume.model;

import banjo.api.fairy.Side;
import java.util.Locale;

/// What a problem asks for.
public enum Goal {
  MATE,
  HELPMATE,
  SELFMATE,
  HELPSELFMATE;

  /// Whether the defender works with the attacker.
  public boolean isHelp() {
    return this == HELPMATE || this == HELPSELFMATE;
  }

  /// The side that is to be mated.
  public Side mated() {
    return this == MATE || this == HELPMATE ? Side.DEFENDER : Side.ATTACKER;
  }

  /// The side that must start if the goal is to be reached in so many plies.
  public Side starter(int plies) {
    return plies % 2 == 0 ? mated() : mated().opponent();
  }

  /// Its name in a problem file.
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
