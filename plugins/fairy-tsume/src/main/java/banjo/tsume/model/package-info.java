/// Problems, diagrams and moves as plain, unchecked data. Rules and kinds appear by id only, so a
/// value outlives the plugin that gave it its meaning.
@NullMarked
package banjo.tsume.model;

import org.jspecify.annotations.NullMarked;
