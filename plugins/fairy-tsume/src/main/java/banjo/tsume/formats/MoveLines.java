package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.notation.Choice;
import banjo.tsume.notation.JapaneseMove;
import banjo.tsume.notation.MoveReader;
import banjo.tsume.notation.Scan;
import banjo.tsume.notation.Spelling;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// The play in Japanese text: KIF's numbered lines, KI2's and magazines' runs, and variations.
final class MoveLines {
  /// What may stand before a solution.
  static final String LABELS = "(?:作意|正解|解答|詰)(?:手順)?|手順|解|答え?";

  private static final Messages MESSAGES = new Messages(MoveLines.class);
  private static final Pattern LABEL =
      Pattern.compile("(?:[【\\[]?(?:" + LABELS + ")\\d?(?:[】\\]:]|\\s|$)|\\(?\\d{1,3}\\))[:\\s]*+");
  private static final Pattern NUMBER = Pattern.compile("(\\d{1,9})(?:\\.\\s*+|\\s++)");
  private static final Pattern TIME =
      Pattern.compile("\\(\\s*+(\\d{1,6}):\\s*+(\\d{1,2})(?::(\\d{1,2}))?[\\d\\s:/.]*+\\)");

  private static final Pattern CLOSE =
      Pattern.compile("(?:まで|迄)[\\s,、]*+(?:(-\\d++\\+)?(\\d{1,9})\\s*+手)?(.*)");
  private static final Pattern WORD = Pattern.compile("[^\\s|]++");

  private final Playback playback;
  private final Intake intake;

  /// For each number, the place before the latest move that had it.
  private final List<Playback.Spot> latest = new ArrayList<>();

  private int skipped;
  private @Nullable Ending ending;
  private boolean closed;
  private boolean forward;

  /// @param skipped how many moves led to the diagram, by its footer
  MoveLines(Playback playback, Intake intake, int skipped) {
    this.playback = playback;
    this.intake = intake;
    this.skipped = skipped;
  }

  Playback playback() {
    return playback;
  }

  /// Whether the line of play has been ended.
  boolean isClosed() {
    return closed;
  }

  /// Whether a folded line is KIF's, with a number before the move.
  static boolean isNumbered(String line) {
    return NUMBER.matcher(line).lookingAt();
  }

  /// Whether a folded line is a run of moves, or closes one.
  static boolean isRun(String line, Intake intake) {
    var scan = new Scan(line, intake.rulebook());
    return scan.take(LABEL) != null
        || scan.takeAny(JapaneseMove.SIGNS + "同")
        || scan.take(CLOSE) != null
        || JapaneseMove.take(scan) != null;
  }

  /// Reads ` 1 ７六歩(77) ( 0:02/00:00:02)+`.
  void numbered(int number, String line) throws Refusal {
    var scan = new Scan(line, intake.rulebook());
    Matcher count = scan.take(NUMBER);
    expect(number, count == null ? 0 : Integer.parseInt(count.group(1)));
    int start = scan.position();
    Choice choice = JapaneseMove.take(scan);
    if (choice == null && scan.take(Ending.IN_TEXT) == null) {
      throw misspelled(scan);
    }
    String text = scan.since(start).strip();
    Duration time = null;
    for (scan.takeAll(" \t+"); !scan.atEnd(); scan.takeAll(" \t+")) {
      Matcher clock = scan.take(TIME);
      if (clock == null) {
        scan.moveTo(start);
        throw misspelled(scan);
      }
      time = time == null ? duration(clock) : time;
    }
    if (choice == null) {
      end(new Ending(text));
      return;
    }
    mark();
    playback.play(number, text, choice);
    if (time != null) {
      playback.time(time);
    }
  }

  private static Duration duration(Matcher clock) {
    long seconds = 0;
    for (int part = 1; part <= 3 && clock.group(part) != null; part++) {
      seconds = seconds * 60 + Long.parseLong(clock.group(part));
    }
    return Duration.ofSeconds(seconds);
  }

  /// A gap in the numbers means that a move is missing, and that every later one would go wrong. A
  /// number that is only repeated hides nothing.
  private void expect(int line, int count) throws Refusal {
    if (latest.isEmpty() && count == 1) {
      skipped = 0;
    }
    if (ending != null) {
      throw new Refusal(MESSAGES.get("move.afterEnding", ending.word()));
    }
    int due = skipped + playback.spot().number() + 1;
    if (count == due - 1 && playback.spot().number() > 0) {
      playback.fault(line, MESSAGES.get("move.repeated", due));
    } else if (count != due) {
      throw new Refusal(MESSAGES.get("move.number", due));
    }
  }

  /// Reads `▲７六歩 △３四歩` or `23金 同玉 24金 まで 3手`. After まで, a run is another solution.
  void run(int number, String line) throws Refusal {
    var scan = new Scan(line, intake.rulebook());
    scan.take(LABEL);
    for (scan.takeAll(MoveReader.GAPS); !scan.atEnd(); scan.takeAll(MoveReader.GAPS)) {
      Matcher close = scan.take(CLOSE);
      if (close != null) {
        close(number, close);
      } else if (scan.take("|")) {
        forward = true;
      } else {
        if (closed) {
          resume(playback.start());
        }
        move(number, scan);
      }
    }
  }

  private void move(int number, Scan scan) throws Refusal {
    int start = scan.position();
    mark();
    if (!forward && playback.isRetracting() && scan.take(WORD) != null) {
      playback.takeBack(number, scan.since(start));
      return;
    }
    forward = false;
    Choice choice = JapaneseMove.take(scan);
    if (choice == null) {
      throw misspelled(scan);
    }
    playback.play(number, scan.since(start), choice);
  }

  private void close(int number, Matcher close) {
    int plies = playback.spot().number();
    if (close.group(1) == null && close.group(2) != null && ending == null) {
      int said = Integer.parseInt(close.group(2));
      if (said != plies && said != plies + skipped) {
        playback.fault(number, MESSAGES.get("move.count", said, plies));
      }
    }
    if (ending == null) {
      Ending.ofSummary(close.group(3).strip()).ifPresent(this::end);
    }
    closed = true;
  }

  private void end(Ending how) {
    mark();
    playback.end(how);
    ending = how;
    closed = true;
  }

  private void mark() {
    Playback.Spot spot = playback.spot();
    if (spot.number() < latest.size()) {
      latest.set(spot.number(), spot);
    } else {
      latest.add(spot);
    }
  }

  /// Begins a variation on the latest line that has a move with this number.
  void branch(int count) throws Refusal {
    int index = count - skipped - 1;
    if (index < 0 || index >= latest.size()) {
      throw new Refusal(MESSAGES.get("move.branch", count));
    }
    resume(latest.get(index));
  }

  private void resume(Playback.Spot spot) {
    playback.resume(spot);
    ending = null;
    closed = false;
  }

  private static Refusal misspelled(Scan scan) {
    return new Refusal(
        MESSAGES.get("move.spelling", Spelling.excerpt(scan.rest().split(" ", 2)[0])));
  }
}
