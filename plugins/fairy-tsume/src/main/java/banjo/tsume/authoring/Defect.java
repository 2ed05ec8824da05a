package banjo.tsume.authoring;

import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.engine.RuleFault;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.formats.Yaml;
import banjo.tsume.model.Problem;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/// Something that goes wrong in a position.
///
/// @param sort the same for two defects that are likely to have one cause
record Defect(String sort, Text what, Problem problem) {
  private static final Messages MESSAGES = new Messages(Defect.class);
  private static final Pattern NOT_THE_AUTHORS =
      Pattern.compile("(java|jdk|banjo\\.api|banjo\\.tsume\\.(engine|game))\\..*");

  /// What was thrown, and from which line of the author's code.
  static Text thrown(Throwable fault) {
    Throwable cause =
        fault instanceof RuleFault && fault.getCause() != null ? fault.getCause() : fault;
    String message = cause.getMessage() == null ? "" : ": " + cause.getMessage();
    String place =
        Arrays.stream(cause.getStackTrace())
            .filter(frame -> !NOT_THE_AUTHORS.matcher(frame.getClassName()).matches())
            .findFirst()
            .map(frame ->
                "\n  at "
                    + frame.getClassName()
                    + "."
                    + frame.getMethodName()
                    + "("
                    + frame.getFileName()
                    + ":"
                    + frame.getLineNumber()
                    + ")")
            .orElse("");
    return MESSAGES.get("fault.throws", cause.getClass().getSimpleName() + message + place);
  }

  /// The defect in words, then its position as a problem file.
  Text text() {
    var fields = new LinkedHashMap<String, Object>(Map.of("format", ProblemFile.FORMAT));
    fields.putAll(ProblemFile.fields(problem));
    return MESSAGES.get("fault.shown", what, Yaml.write(fields).indent(2).stripTrailing());
  }
}
