package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.notation.Choice;
import banjo.tsume.notation.MoveReader;
import banjo.tsume.notation.Scan;
import banjo.tsume.notation.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// A problem file's `solution`: moves, with `{comments}`, `(variations)` and `<endings>`.
final class SolutionField {
  private static final Messages MESSAGES = new Messages(SolutionField.class);
  private static final Pattern ENCLOSED =
      Pattern.compile("\\{((?:[^\\\\}]++|\\\\.)*+)}|<((?:[^\\\\>]++|\\\\.)*+)>", Pattern.DOTALL);
  private static final Pattern ESCAPED = Pattern.compile("\\\\(.)", Pattern.DOTALL);
  private static final Pattern WORD = Pattern.compile("(?:[^\\s|()]|\\([\\d-]++\\))++");
  private static final int WIDTH = 96;

  /// Where to go on after a variation.
  private record Return(Playback.Spot before, Playback.Spot spot) {}

  private final Playback playback;
  private final Intake intake;
  private final Deque<Return> open = new ArrayDeque<>();
  private Playback.Spot before;
  private boolean forward;

  private SolutionField(Playback playback, Intake intake) {
    this.playback = playback;
    this.intake = intake;
    this.before = playback.start();
  }

  /// Reads texts that each start from the diagram.
  static void read(List<Node> items, Playback playback, Intake intake) throws Refusal {
    for (Node item : items) {
      playback.resume(playback.start());
      var reader = new SolutionField(playback, intake);
      item.read(text -> reader.text(item.line(), text));
    }
  }

  private String text(int line, String text) throws Refusal {
    int at = 0;
    Matcher enclosed = ENCLOSED.matcher(text);
    for (int i = 0; i < text.length(); i = Math.max(i + 1, at)) {
      if (text.charAt(i) != '{' && text.charAt(i) != '<') {
        continue;
      }
      if (!enclosed.region(i, text.length()).lookingAt()) {
        throw new Refusal(MESSAGES.get("solution.brackets"));
      }
      moves(line, text.substring(at, i));
      if (enclosed.group(1) == null) {
        before = playback.spot();
        playback.end(new Ending(ESCAPED.matcher(enclosed.group(2)).replaceAll("$1")));
      } else {
        playback.comment(ESCAPED.matcher(enclosed.group(1)).replaceAll("$1"));
      }
      at = enclosed.end();
    }
    moves(line, text.substring(at));
    if (!open.isEmpty()) {
      throw new Refusal(MESSAGES.get("solution.brackets"));
    }
    return text;
  }

  private void moves(int line, String text) throws Refusal {
    var scan = new Scan(Spelling.fold(text), intake.rulebook());
    while (MoveReader.hasMore(scan)) {
      if (scan.take("(")) {
        intake.countPly();
        open.push(new Return(before, playback.spot()));
        playback.resume(before);
      } else if (scan.take(")")) {
        if (open.isEmpty()) {
          throw new Refusal(MESSAGES.get("solution.brackets"));
        }
        before = open.element().before();
        playback.resume(open.pop().spot());
      } else if (scan.take("|")) {
        forward = true;
      } else {
        move(line, scan);
      }
    }
  }

  private void move(int line, Scan scan) throws Refusal {
    before = playback.spot();
    int start = scan.position();
    if (!forward && playback.isRetracting() && scan.take(WORD) != null) {
      playback.takeBack(line, scan.since(start));
    } else {
      Choice choice = MoveReader.take(scan);
      playback.play(line, scan.since(start), choice);
    }
    forward = false;
  }

  /// The text for a record's tree, which is empty if the tree is.
  static String write(Kifu kifu) {
    var out = new StringBuilder();
    int column = 0;
    Deque<Object> waiting = new ArrayDeque<>();
    Line main = Line.main(kifu.root());
    pieces(main, Line.variations(kifu.root()), kifu).reversed().forEach(waiting::push);
    enclosed("{", kifu.root().comment(), "}").ifPresent(waiting::push);
    while (!waiting.isEmpty()) {
      Object next = waiting.pop();
      if (next instanceof Line line) {
        waiting.push(")");
        pieces(line, List.of(), kifu).reversed().forEach(waiting::push);
        waiting.push("(");
        continue;
      }
      String word = next.toString();
      if (!out.isEmpty() && !word.equals(")") && out.charAt(out.length() - 1) != '(') {
        column = column + word.length() >= WIDTH ? 0 : column + 1;
        out.append(column == 0 ? '\n' : ' ');
      }
      out.append(word);
      column += word.length();
    }
    return out.toString();
  }

  /// A line's words, and between them the [Line]s of its variations.
  private static List<Object> pieces(Line line, List<Line> first, Kifu kifu) {
    var pieces = new ArrayList<Object>();
    List<Line> variations = first;
    Ply last = line.from();
    for (Ply ply : line.plies()) {
      if (ply.played() != null
          && last.played() == null
          && kifu.problem().stipulation().retract() > 0) {
        pieces.add("|");
      }
      pieces.add(ply.retraction().map(Object::toString).orElse(ply.move().toString()));
      enclosed("{", ply.comment(), "}").ifPresent(pieces::add);
      pieces.addAll(variations);
      variations = Line.variations(ply);
      last = ply;
    }
    last.ending().flatMap(ending -> enclosed("<", ending.word(), ">")).ifPresent(pieces::add);
    pieces.addAll(variations);
    return pieces;
  }

  private static Optional<String> enclosed(String open, String text, String close) {
    return Optional.of(text.replace("\\", "\\\\").replace(close, "\\" + close))
        .filter(escaped -> !escaped.isEmpty())
        .map(escaped -> open + escaped + close);
  }
}
