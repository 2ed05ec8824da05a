package banjo.tsume.authoring;

import banjo.api.authoring.PackLoader;
import banjo.api.fairy.Catalogue;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Topic;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import banjo.tsume.formats.Encoding;
import banjo.tsume.formats.Node;
import banjo.tsume.formats.Yaml;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Words;
import banjo.tsume.notation.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pf4j.Extension;

/// Reads a rule pack: a YAML file of pieces, combinations of rules, and lessons.
@Extension
public final class PackFile implements PackLoader {
  private static final int FORMAT = 1;
  private static final Messages MESSAGES = new Messages(PackFile.class);
  private static final List<String> FIELDS =
      Spelling.words("format id version name summary author pieces combinations lessons");
  private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9.-]{0,63}");
  private static final Pattern VERSION =
      Pattern.compile("v?(\\d{1,6})(?:\\.(\\d{1,6}))?(?:\\.(\\d{1,6}))?");

  @Override
  public Pack load(Path file, Host host) throws Refusal {
    return read(Encoding.text(file), Rulebook.of(host));
  }

  /// The pack in a text, which may build on what is installed, apart from an older version of it.
  static Pack read(String text, Rulebook installed) throws Refusal {
    Node pack = Yaml.read(text);
    pack.checkFormat(FORMAT);
    pack.only(FIELDS);
    String id = pack.require("id").read(PackFile::id);
    String version = pack.withDefault("version", "1").require("version").read(PackFile::version);
    Words name = LessonFile.words(pack.withDefault("name", id), "name");
    Rulebook others = installed.without(entry -> entry.plugin().equals(id));
    List<Topic> topics = new PackEntries(id, name, others).read(pack);
    var rules = new LinkedHashMap<String, List<String>>();
    var lessons = new ArrayList<Text>();
    for (Topic topic : topics) {
      if (topic instanceof Rule) {
        rules.put(topic.about().id(), Naming.all(topic));
      } else {
        lessons.add(topic.about().name());
      }
    }
    Words summary = LessonFile.words(pack, "summary");
    Catalogue catalogue = () -> topics;
    return new Pack(
        id,
        version,
        name,
        summary.isEmpty() ? new Listed(lessons) : summary,
        pack.text("author", ""),
        rules,
        List.of(catalogue));
  }

  private static String id(String typed) throws Refusal {
    String id = Spelling.id(typed);
    if (!ID.matcher(id).matches()) {
      throw new Refusal(MESSAGES.get("pack.id", Spelling.excerpt(typed)));
    }
    return id;
  }

  /// Three numbers, of which those left out are zero.
  private static String version(String typed) throws Refusal {
    Matcher match = VERSION.matcher(Spelling.id(typed));
    if (!match.matches()) {
      throw new Refusal(MESSAGES.get("pack.version", Spelling.excerpt(typed)));
    }
    return number(match, 1) + "." + number(match, 2) + "." + number(match, 3);
  }

  private static int number(Matcher match, int group) {
    return match.group(group) == null ? 0 : Integer.parseInt(match.group(group));
  }
}
