/// Reads and writes `.alkkagi` records.
@NullMarked
package banjo.alkkagi.records;

import org.jspecify.annotations.NullMarked;
