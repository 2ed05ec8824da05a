package banjo.app.plugins.page;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.app.plugins.Descriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/// The page's texts in one language.
record Words(Locale locale) {
  private static final Messages MESSAGES = new Messages(Words.class);
  private static final int RULES_NAMED = 24;

  static Text text(String key, Object... arguments) {
    return MESSAGES.get(key, arguments);
  }

  String get(String key, Object... arguments) {
    return say(text(key, arguments));
  }

  String say(Text text) {
    return text.in(locale);
  }

  String author(Descriptor plugin) {
    return plugin.author().isBlank() ? get("noAuthor") : plugin.author();
  }

  /// What a plugin declares that it offers, a line for each kind.
  List<Line> offers(Descriptor plugin) {
    var lines = new ArrayList<Line>();
    lines.add(line("variants", plugin.variants().stream().map(v -> say(v.name())).toList()));
    List<String> rules =
        plugin.rules().entrySet().stream()
            .map(rule -> name(rule.getKey(), rule.getValue()))
            .toList();
    var named = new ArrayList<>(rules.subList(0, Math.min(rules.size(), RULES_NAMED)));
    if (named.size() < rules.size()) {
      named.add(get("more", rules.size() - named.size()));
    }
    lines.add(line("rules", named));
    lines.add(line("commands", List.copyOf(plugin.commands().keySet())));
    lines.removeIf(line -> line.value().isEmpty());
    return lines;
  }

  /// The first of a rule's names that is in this language's script.
  private String name(String id, List<String> names) {
    String script =
        switch (locale.getLanguage()) {
          case "ja" -> "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}";
          case "ko" -> "\\p{IsHangul}";
          default -> "\\p{IsLatin}";
        };
    return names.stream()
        .filter(Pattern.compile("[" + script + "]").asPredicate())
        .findFirst()
        .orElse(names.isEmpty() ? id : names.getFirst());
  }

  private Line line(String key, List<String> items) {
    return new Line(get(key), String.join(", ", items));
  }

  /// A fact, with what it is.
  record Line(String label, String value) {}
}
