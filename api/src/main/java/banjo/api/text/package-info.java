/// Words for people, in their language, and the failure that carries them.
@NullMarked
package banjo.api.text;

import org.jspecify.annotations.NullMarked;
