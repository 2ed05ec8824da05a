package banjo.tsume.model;

import banjo.api.fairy.Side;
import org.jspecify.annotations.Nullable;

/// A piece whose place is unknown.
///
/// @param rule the id of the rule that hides it
/// @param kind the id of its kind, or null if that is unknown too
public record Unseen(String rule, Side side, @Nullable String kind) {}
