/// The catalogue of fairy rules: one file a rule, with its lesson beside it.
@NullMarked
package banjo.rules;

import org.jspecify.annotations.NullMarked;
