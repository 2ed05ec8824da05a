/// Fairy shogi rules and pieces.
///
/// A rule is a class marked `@Extension` that implements one or two hooks. The engine applies the
/// hooks of all rules in one fixed order: [banjo.api.fairy.Lending], then borrowed ways
/// ([banjo.api.fairy.Way.Borrowed]), [banjo.api.fairy.Paralysis], the move itself,
/// [banjo.api.fairy.Rebirth], legality with [banjo.api.fairy.CheckFilter], the duty to check, and
/// [banjo.api.fairy.Preference].
///
/// Every hook makes one promise: its answer depends only on what it reads from the
/// [banjo.api.fairy.Position] that it is given. The engine notes which squares were read, and skips
/// the moves that cannot change the answer. So a hook keeps no state, and may be called from
/// several threads at once.
@NullMarked
package banjo.api.fairy;

import org.jspecify.annotations.NullMarked;
