package banjo.alkkagi.physics;

/// The velocity that a flick gives to a stone.
///
/// @param stone an index into the game's stones
public record Shot(int stone, double vx, double vy) {}
