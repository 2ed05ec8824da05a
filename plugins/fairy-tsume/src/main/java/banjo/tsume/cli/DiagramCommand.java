package banjo.tsume.cli;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import banjo.api.variant.Subcommand;
import banjo.api.variant.Terminal;
import banjo.tsume.classroom.pose.Exhibit;
import banjo.tsume.classroom.sheet.Paper;
import banjo.tsume.classroom.sheet.Worksheet;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Slide;
import banjo.tsume.view.board.Look;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.pf4j.Extension;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/// `banjo diagram`: pictures of problems, and worksheets, with no display.
@Extension
public final class DiagramCommand implements Subcommand {
  private static final Messages MESSAGES = new Messages(Worksheet.class);

  @Override
  public String name() {
    return "diagram";
  }

  @Override
  public Object command(Terminal terminal) {
    return Call.command(
        terminal,
        "Draws problems, records and lessons as PNG, SVG or PDF.",
        DiagramCommand::run,
        Call.option(
                "-o",
                "OUT",
                "The picture, ending in .png, .svg or .pdf. Several files give OUT-1, OUT-2 and so on.",
                DiagramCommand::picture)
            .names("-o", "--output")
            .required(true)
            .build(),
        flag("--print", "Uses the black and white of printed problems."),
        flag("--bare", "Leaves out the title, the credit and the stipulation."),
        Call.option(
                "--faces",
                "FACES",
                "What is written on the pieces: kanji (the default), letters or moves.",
                oneOf(Look.Faces.values()))
            .build(),
        Call.option(
                "--position",
                "N",
                "Which position of a lesson or a collection; the first by default.",
                Call.between(1, 1_000_000))
            .build(),
        Call.option(
                "--worksheet",
                "PAPER",
                "Makes one PDF worksheet of all the files, with answers, on a4 or letter.",
                oneOf(Paper.values()))
            .build(),
        Call.fileArguments());
  }

  private static OptionSpec flag(String name, String description) {
    return OptionSpec.builder(name)
        .description(description)
        .type(boolean.class)
        .initialValue(false)
        .build();
  }

  private static Path picture(String typed) {
    if (!typed.matches("(?is).*\\.(png|svg|pdf)")) {
      throw new TypeConversionException("'" + typed + "' does not end in .png, .svg or .pdf");
    }
    return Path.of(typed);
  }

  private static <E extends Enum<E>> ITypeConverter<E> oneOf(E[] choices) {
    String names = Arrays.toString(choices).toLowerCase(Locale.ROOT);
    return typed ->
        Arrays.stream(choices)
            .filter(choice -> choice.name().equalsIgnoreCase(typed))
            .findFirst()
            .orElseThrow(
                () -> new TypeConversionException("'" + typed + "' is not one of " + names));
  }

  private static int run(Call call) throws Refusal {
    var inputs = new Inputs(call);
    Path output = call.value("-o", Path.class).orElseThrow();
    Look look =
        Look.standard(call.terminal().locale())
            .withFaces(call.value("--faces", Look.Faces.class).orElse(Look.Faces.KANJI));
    Optional<Paper> paper = call.value("--worksheet", Paper.class);
    if (paper.isPresent()) {
      return worksheet(call, inputs, paper.get(), look, output);
    }
    int position = call.value("--position", Integer.class).orElse(1);
    var count = new AtomicInteger();
    return call.terminal()
        .eachFile(
            inputs.files(),
            file -> {
              Path target =
                  inputs.files().size() == 1 ? output : numbered(output, count.incrementAndGet());
              List<Slide> slides = read(file, inputs).slides();
              if (position > slides.size()) {
                throw new Refusal(MESSAGES.get("cli.position", position, slides.size()));
              }
              var exhibit = new Exhibit(slides.get(position - 1), inputs.rulebook(), look);
              call.terminal()
                  .savePicture(
                      is(call, "--bare") ? exhibit.diagram() : exhibit.captioned(),
                      is(call, "--print"),
                      target);
              return report(target);
            });
  }

  /// One worksheet of every file that can be read. A single lesson keeps its title and its rule.
  private static int worksheet(Call call, Inputs inputs, Paper paper, Look look, Path output)
      throws Refusal {
    if (!output.toString().matches("(?is).*\\.pdf")) {
      throw new Refusal(MESSAGES.get("cli.pdf", output));
    }
    var lessons = new ArrayList<Lesson>();
    var failures = new HashMap<Path, Refusal>();
    for (Path file : inputs.files()) {
      try {
        lessons.add(read(file, inputs));
      } catch (Refusal refusal) {
        failures.put(file, refusal);
      }
    }
    if (!lessons.isEmpty()) {
      List<Slide> slides = lessons.stream().flatMap(lesson -> lesson.slides().stream()).toList();
      Lesson lesson = lessons.size() == 1 ? lessons.getFirst() : Lesson.of(slides);
      Worksheet.usual(lesson, paper, inputs.rulebook(), look)
          .save(call.terminal(), is(call, "--print"), output);
    }
    return call.terminal()
        .eachFile(
            inputs.files(),
            file -> {
              Refusal refusal = failures.get(file);
              if (refusal != null) {
                throw refusal;
              }
              return report(output);
            });
  }

  private static Lesson read(Path file, Inputs inputs) throws Refusal {
    try {
      return LessonFile.isLesson(file)
          ? LessonFile.read(file, inputs.rulebook())
          : Lesson.of(inputs.read(file).stream().map(Slide::of).toList());
    } catch (IOException e) {
      throw new Refusal(SafeFile.cause(e), e);
    }
  }

  private static boolean is(Call call, String flag) {
    return call.value(flag, Boolean.class).orElse(false);
  }

  private static Path numbered(Path output, int number) {
    return output.resolveSibling(
        String.valueOf(output.getFileName()).replaceFirst("\\.\\w+$", "-" + number + "$0"));
  }

  private static Terminal.Report report(Path output) {
    return new Terminal.Report(
        new LinkedHashMap<>(Map.of("output", output.toString())), output.toString());
  }
}
