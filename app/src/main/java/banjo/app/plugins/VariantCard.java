package banjo.app.plugins;

import banjo.api.text.Text;
import java.util.List;

/// A variant as its jar describes it.
///
/// @param extensions of the files that it opens, without the dot
/// @param fallback whether it also takes folders, pasted text and any other file
public record VariantCard(
    String plugin, String id, Text name, Text summary, List<String> extensions, boolean fallback) {}
