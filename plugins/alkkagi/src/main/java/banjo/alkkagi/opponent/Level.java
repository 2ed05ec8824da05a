package banjo.alkkagi.opponent;

import banjo.alkkagi.match.Aim;
import banjo.alkkagi.match.Mode;
import java.util.Optional;
import java.util.Random;

/// How well the computer plays: how steady its hand is, and how hard it looks.
public enum Level {
  /// Shoots straight at a stone, with a beginner's hand.
  EASY(5.8, 0.12, 1, 1),
  /// Also cuts stones at an angle, and thinks a little about missing.
  NORMAL(2.6, 0.06, 3, 6),
  /// Weighs many flicks by how they turn out when the hand slips.
  HARD(0.6, 0.025, 7, 24);

  private final double degreesOff;
  private final double powerOff;
  private final int cuts;
  private final int rehearsals;

  Level(double degreesOff, double powerOff, int cuts, int rehearsals) {
    this.degreesOff = degreesOff;
    this.powerOff = powerOff;
    this.cuts = cuts;
    this.rehearsals = rehearsals;
  }

  /// The computer's level in a mode, if it plays in it.
  public static Optional<Level> in(Mode mode) {
    return switch (mode) {
      case EASY -> Optional.of(EASY);
      case NORMAL -> Optional.of(NORMAL);
      case HARD -> Optional.of(HARD);
      case TWO_PLAYERS, PRACTICE -> Optional.empty();
    };
  }

  /// An aim as this level's hand carries it out.
  Aim slipped(Aim aim, Random random) {
    return aim.adjusted(
        Math.toRadians(degreesOff) * random.nextGaussian(), powerOff * random.nextGaussian());
  }

  /// How many lines it tries across each target.
  int cuts() {
    return cuts;
  }

  /// How often it tries each promising flick with a slipping hand.
  int rehearsals() {
    return rehearsals;
  }
}
