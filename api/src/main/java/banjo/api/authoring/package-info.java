/// What a game supplies so that others can extend it: a checker for their plugins, a project to
/// start from, and a reader of packs that hold no code.
@NullMarked
package banjo.api.authoring;

import org.jspecify.annotations.NullMarked;
