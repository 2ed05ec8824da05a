package banjo.tsume.cli;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Terminal.Report;
import banjo.tsume.formats.Kifu;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Problem;
import banjo.tsume.notation.Stipulations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// Asks one question about the diagram of every record in every file.
final class Survey {
  private static final Messages MESSAGES = new Messages(Survey.class);

  private final Call call;
  private final Subject subject;
  private final Question question;
  private final Inputs inputs;
  private boolean failed;

  /// Which problem a record is taken to pose.
  @FunctionalInterface
  interface Subject {
    Problem of(Kifu kifu, Rulebook rulebook) throws Refusal;
  }

  /// What is asked of that problem's position.
  @FunctionalInterface
  interface Question {
    void ask(Kifu kifu, Game game, Answer answer) throws Refusal;
  }

  private Survey(Call call, Subject subject, Question question) {
    this.subject = subject;
    this.call = call;
    this.question = question;
    this.inputs = new Inputs(call);
  }

  /// Prints the answers, and gives the exit status.
  static int run(Call call, Subject subject, Question question) {
    var survey = new Survey(call, subject, question);
    int status = call.terminal().eachFile(survey.inputs.files(), survey::report);
    return survey.failed ? 1 : status;
  }

  /// A file of several records has the first one's fields, and all of them under `records`.
  private Report report(Path file) throws Refusal, IOException {
    long start = System.nanoTime();
    List<Kifu> records = inputs.read(file);
    var answers = new ArrayList<Answer>();
    for (Kifu kifu : records) {
      var answer = new Answer();
      answers.add(answer);
      String name = records.size() == 1 ? file.toString() : file + " #" + answers.size();
      try {
        answer(name, kifu, answer);
      } catch (Refusal refusal) {
        if (records.size() == 1) {
          throw refusal;
        }
        failed = true;
        answer.fields.put("error", call.say(refusal.text()));
        answer.line("  " + call.say(refusal.text()));
      }
    }
    var fields = new LinkedHashMap<String, @Nullable Object>(answers.getFirst().fields);
    if (answers.size() > 1) {
      fields.put("records", answers.stream().map(answer -> answer.fields).toList());
      fields.computeIfPresent("complete", (_, _) -> answers.stream().allMatch(Survey::isComplete));
    }
    fields.put("seconds", secondsSince(start));
    return new Report(fields, answers.stream().map(Answer::text).collect(Collectors.joining("\n")));
  }

  private static boolean isComplete(Answer answer) {
    return Boolean.TRUE.equals(answer.fields.get("complete"));
  }

  static double secondsSince(long nanoTime) {
    return Math.round((System.nanoTime() - nanoTime) / 1e5) / 1e4;
  }

  private void answer(String name, Kifu kifu, Answer answer) throws Refusal {
    String title = kifu.headers().title().lines().findFirst().orElse("");
    Problem problem = subject.of(kifu, inputs.rulebook());
    if (call.isForPeople()) {
      Text asked =
          problem.equals(kifu.problem()) && kifu.isGame()
              ? MESSAGES.get("game")
              : Stipulations.text(problem, inputs.rulebook());
      answer.line(name + ": " + (title.isEmpty() ? "" : title + " — ") + call.say(asked));
    }
    question.ask(kifu, Game.of(problem, inputs.rulebook()), answer);
    Board board = kifu.problem().diagram().board();
    if (board.endless()) {
      answer.fields.put("margin", board.margin());
      answer.line("  " + call.say(MESSAGES.get("margin", board.margin())));
    }
    if (!title.isEmpty()) {
      answer.fields.put("title", title);
    }
    if (!kifu.faults().isEmpty()) {
      answer.fields.put("warnings", kifu.faults().stream().map(call::say).toList());
      kifu.faults().forEach(fault -> answer.line("  " + call.say(fault)));
    }
  }
}
