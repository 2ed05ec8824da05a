package banjo.alkkagi.match;

/// Who plays. The computer always has White.
public enum Mode {
  /// Two people at one screen.
  TWO_PLAYERS,
  /// One person against the easy computer.
  EASY,
  /// One person against the normal computer.
  NORMAL,
  /// One person against the hard computer.
  HARD,
  /// One person with both sides, who may see where a flick will go. Wins are not counted.
  PRACTICE
}
