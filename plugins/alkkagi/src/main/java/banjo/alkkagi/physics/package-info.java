/// Works out a flick whole, from one event to the next. It uses only the four operations and square
/// roots, which give the same bits on every machine.
@NullMarked
package banjo.alkkagi.physics;

import org.jspecify.annotations.NullMarked;
