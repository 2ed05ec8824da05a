package banjo.alkkagi.match;

import banjo.api.alkkagi.Side;
import banjo.api.text.Text;

/// How a game ended.
///
/// @param reason one line that names a side
public record Result(Side winner, Text reason) {}
