package banjo.tsume.formats;

import banjo.api.text.Refusal;
import org.jspecify.annotations.Nullable;

/// The record that Japanese text is now spelling out. Nothing marks where one record ends, so the
/// next begins where a part comes again, or where a part of the setup follows the moves.
final class Sheet {
  private final Intake intake;
  private final StringBuilder opening = new StringBuilder();
  private Setup setup = new Setup();
  private HeaderList headers = new HeaderList();

  /// Headers that are this record's, unless another record follows them.
  private HeaderList held = new HeaderList();

  private @Nullable MoveLines moves;
  private String bookmark = "";
  private int skipped;
  private boolean gap;

  Sheet(Intake intake) {
    this.intake = intake;
  }

  /// The setup so far, to look at.
  Setup setup() {
    return setup;
  }

  /// The setup that the next part goes into.
  ///
  /// @param again whether the present record has that part already
  Setup setup(boolean again) throws Refusal {
    if (again || moves != null) {
      next();
    }
    gap = false;
    return setup;
  }

  /// The setup, for a part that may follow a gap but never begins a record.
  Setup sameSetup() throws Refusal {
    if (moves != null) {
      throw Lines.notUnderstood();
    }
    return setup;
  }

  /// Whether a blank line has followed the diagram.
  boolean isPastDiagram() {
    return gap;
  }

  void blankLine() {
    gap = setup.isWhole();
  }

  /// Notes a header, and gives the list that it went into.
  HeaderList header(String name, String value) throws Refusal {
    boolean late = gap || !held.isEmpty() || (setup.hasDiagram() && headers.has(name));
    HeaderList list = moves != null || late ? held : headers;
    list.add(name, value);
    return list;
  }

  /// Notes a header that can only stand before its diagram.
  void heading(String name, String value) throws Refusal {
    (moves != null || setup.hasDiagram() ? held : headers).add(name, value);
  }

  void skip(int plies) {
    skipped = plies;
  }

  void comment(String line) {
    if (moves == null) {
      opening.append('\n').append(line);
    } else {
      moves.playback().comment(line);
    }
  }

  void bookmark(String name) {
    if (moves == null) {
      bookmark = name;
    } else {
      moves.playback().bookmark(name);
    }
  }

  /// The play that the next moves go into.
  ///
  /// @param first whether those can only be the first moves of a record
  MoveLines moves(boolean first) throws Refusal {
    boolean headed = moves != null && !held.isEmpty() && headers.sharesName(held);
    if (moves != null && (first || (headed && moves.isClosed()))) {
      next();
    }
    return variations();
  }

  /// The play of the present record.
  MoveLines variations() throws Refusal {
    if (moves == null) {
      keepHeld();
      moves = begin();
    }
    return moves;
  }

  private MoveLines begin() throws Refusal {
    Playback playback = setup.begin(intake, headers.headers());
    playback.comment(opening.toString());
    playback.bookmark(bookmark);
    return new MoveLines(playback, intake, skipped);
  }

  private void keepHeld() throws Refusal {
    headers.addAll(held);
    held = new HeaderList();
  }

  private void next() throws Refusal {
    Playback playback = (moves == null ? begin() : moves).playback();
    if (!playback.isGame()) {
      headers.checkFitForProblem();
    }
    intake.add(playback.finish(Intent.afterReading(headers.headers(), intake.rulebook())));
    setup = new Setup();
    headers = held;
    held = new HeaderList();
    moves = null;
    opening.setLength(0);
    bookmark = "";
    skipped = 0;
    gap = false;
  }

  void finish() throws Refusal {
    if (moves != null || setup.isBegun()) {
      keepHeld();
      next();
    }
  }
}
