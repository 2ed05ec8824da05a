package banjo.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import banjo.api.authoring.Template;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import banjo.app.host.Environment;
import banjo.app.host.Folders;
import banjo.app.plugins.Versions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/// Writes the project of a new plugin.
final class NewProject {
  private static final Messages MESSAGES = new Messages(NewProject.class);

  private NewProject() {}

  /// Fills a new or empty folder, and gives the plugin's id, which is the folder's name.
  static String write(Environment environment, Path folder) throws Refusal {
    String id =
        Versions.requireId(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    String[] contents = folder.toFile().list();
    if (Files.exists(folder) && (contents == null || contents.length > 0)) {
      throw new Refusal(MESSAGES.get("new.exists", folder));
    }
    Template template =
        environment.plugins().extensions(Template.class).stream()
            .findFirst()
            .orElseThrow(() -> new Refusal(MESSAGES.get("new.noTemplate")))
            .extension();
    Folders folders = environment.folders();
    var project = new Template.Project(id, Versions.API, folders.libraries(), folders.launcher());
    for (Map.Entry<String, String> file : template.files(project).entrySet()) {
      SafeFile.write(folder.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
    }
    return id;
  }
}
