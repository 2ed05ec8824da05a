/// Turns scenes into PNG, SVG and PDF files, with no display. Text becomes outlines, so that it
/// shows on a machine without the fonts.
@NullMarked
package banjo.app.export;

import org.jspecify.annotations.NullMarked;
