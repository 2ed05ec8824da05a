/// More fairy rules and pieces, written against the public API alone.
@NullMarked
package banjo.community;

import org.jspecify.annotations.NullMarked;
