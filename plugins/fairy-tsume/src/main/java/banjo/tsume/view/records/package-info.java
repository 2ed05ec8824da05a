/// Opens files, folders and pasted text, and shows the records in them.
@NullMarked
package banjo.tsume.view.records;

import org.jspecify.annotations.NullMarked;
