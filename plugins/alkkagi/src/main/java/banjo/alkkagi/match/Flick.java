package banjo.alkkagi.match;

import banjo.alkkagi.physics.Shot;
import banjo.alkkagi.physics.Timeline;
import banjo.api.alkkagi.Side;

/// A turn that has been played.
public record Flick(Side flicker, Shot shot, Timeline timeline) {}
