package banjo.tsume.authoring;

import banjo.api.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/// Names in a row, with the commas of the reader's language.
record Listed(List<Text> names) implements Text {
  private static final int MOST = 12;

  @Override
  public String in(Locale locale) {
    String comma = locale.getLanguage().equals("ja") ? "、" : ", ";
    return names.stream()
        .limit(MOST)
        .map(name -> name.in(locale))
        .collect(Collectors.joining(comma, "", names.size() > MOST ? "…" : ""));
  }
}
