package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Owner;
import banjo.tsume.notation.Spelling;
import banjo.tsume.notation.StipulationReader;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Reads every Japanese text: KIF, KI2, BOD, fm's two forms and typed lists. They share their kinds
/// of line, and people mix them, so one table serves them all.
final class SheetReader {
  private static final Messages MESSAGES = new Messages(SheetReader.class);
  private static final String SIDE = "(?:[▲△☗☖] ?)?(先手|下手|攻方|攻め方|詰方|後手|上手|受方|受け方|玉方)";
  private static final String HAND = "持ち?駒[\\s:]*+";
  private static final Pattern SECOND_HAND = Pattern.compile("(?:" + SIDE + "の?)?持ち?駒.*");

  /// How far in the hand of a second board is printed, at the least.
  private static final int RIGHT_BOARD = 24;

  private record LineKind(Pattern pattern, Action action) {
    LineKind(String regex, Action action) {
      this(Pattern.compile(regex, Pattern.DOTALL), action);
    }
  }

  @FunctionalInterface
  private interface Action {
    void take(SheetReader reader, Matcher line) throws Refusal;
  }

  static final String FINAL_POSITION = "[【(]?(?:詰め?上が?り?|最終)図?[】)]?";
  static final String LISTED = "攻方|攻め方|詰方|受方|受け方|玉方";

  /// The numbers of the files above a board, and perhaps those of a second board.
  private static final Pattern FILE_NUMBERS =
      Pattern.compile(
          "(?:(?:\\d[\\d\\s]{0,400})?2\\s*+)?1(?:\\s[\\d\\s]{0,400}+)?(?:" + FINAL_POSITION + ")?");

  /// Where a list begins in the middle of a line.
  private static final Pattern NEXT_LIST =
      Pattern.compile("(?<=[\\s/、,。])(?:" + LISTED + ")[\\s:]*+(?=[$\\d]|持ち?駒)");

  private static final Pattern LIST = Pattern.compile("(?:" + LISTED + ")[\\s:]*+[$\\d]");

  /// Each is matched against the whole of a folded line, in this order.
  private static final List<LineKind> KINDS =
      List.of(
          new LineKind("\\|\\s*+(?!\\d|-X|同).*\\|.*", SheetReader::row),
          new LineKind("\\+-{3,}+\\+.*", (reader, _) -> reader.frame()),
          new LineKind("盤面[反回]転|[-=_─━―]{4,}+", (_, _) -> {}),
          new LineKind("手数\\s*+-{2,}+.*", (reader, _) -> reader.sheet.moves(true)),
          new LineKind("手数\\s*+=\\s*+(\\d{1,9}).*", SheetReader::footer),
          new LineKind("変化[\\s:]*+(\\d{1,9})\\s*+手目?", SheetReader::variation),
          new LineKind(SIDE + "の?手?番", SheetReader::turn),
          new LineKind("手合割?\\s*+:(.*)", SheetReader::handicap),
          new LineKind("(?:" + SIDE + "[の\\s:]*+)?" + HAND + "(.*)", SheetReader::hand),
          new LineKind(
              "(" + LISTED + "|中立駒?)[\\s:]*+((?:[$\\d]|なし|$).*?)(?:" + HAND + "(.*))?",
              SheetReader::list),
          new LineKind(FINAL_POSITION, (reader, _) -> reader.beginAside()));

  private final Intake intake;
  private final Rulebook rulebook;
  private final Sheet sheet;
  private final Headings headings;
  private String typed = "";

  /// Whether the diagram now being passed is one of the final position.
  private boolean aside;

  private int framesAside;

  private SheetReader(Intake intake) {
    this.intake = intake;
    this.rulebook = intake.rulebook();
    this.sheet = new Sheet(intake);
    this.headings = new Headings(sheet, rulebook);
  }

  static void read(String text, Intake intake) throws Refusal {
    var reader = new SheetReader(intake);
    Lines.feed(text, reader::line);
    reader.sheet.finish();
  }

  private void line(int number, String whole) throws Refusal {
    typed = whole;
    String bare = Spelling.bare(whole);
    if (bare.isEmpty()) {
      sheet.blankLine();
      aside &= framesAside < 2;
      return;
    }
    switch (bare.charAt(0)) {
      case '#', '＃', '/' -> {}
      case ';', '；' -> headings.remark(bare.substring(1));
      case '*', '＊' -> sheet.comment(bare.substring(1));
      case '&' -> sheet.bookmark(bare.substring(1).strip());
      default -> parts(number, Spelling.fold(bare));
    }
  }

  /// People put a stipulation and both lists on one line.
  private void parts(int number, String line) throws Refusal {
    int start = 0;
    for (Matcher next = NEXT_LIST.matcher(line); next.find(); start = next.start()) {
      String part = line.substring(start, next.start()).replaceFirst("[/、,。]\\s*+$", "").strip();
      if (!LIST.matcher(part).lookingAt() && !StipulationReader.looksLike(part)) {
        break;
      }
      typed = part;
      content(number, part);
    }
    content(number, line.substring(start));
  }

  private void content(int number, String line) throws Refusal {
    if (FILE_NUMBERS.matcher(line).matches()) {
      return;
    }
    if (MoveLines.isNumbered(line)) {
      sheet.moves(false).numbered(number, line);
      return;
    }
    for (LineKind kind : KINDS) {
      Matcher match = kind.pattern().matcher(line);
      if (match.matches()) {
        kind.action().take(this, match);
        return;
      }
    }
    aside = false;
    if (MoveLines.isRun(line, intake) || line.startsWith("|")) {
      boolean closes = line.startsWith("まで") || line.startsWith("迄");
      (closes ? sheet.variations() : sheet.moves(false)).run(number, line);
    } else {
      headings.read(number, typed, line);
    }
  }

  private void row(Matcher line) throws Refusal {
    if (!aside) {
      sheet.setup(sheet.setup().grid.isClosed()).grid.row(line.group(), rulebook);
    }
  }

  private void beginAside() {
    aside = true;
    framesAside = 0;
  }

  private void frame() throws Refusal {
    if (aside) {
      framesAside++;
    } else {
      sheet.setup(sheet.setup().grid.isClosed()).grid.frame();
    }
  }

  private void footer(Matcher line) {
    sheet.skip(Integer.parseInt(line.group(1)));
  }

  private void variation(Matcher line) throws Refusal {
    sheet.variations().branch(Integer.parseInt(line.group(1)));
  }

  private void turn(Matcher line) throws Refusal {
    if (!aside) {
      sheet.sameSetup().turn(side(line.group(1)));
    }
  }

  private void handicap(Matcher line) throws Refusal {
    aside = false;
    Setup now = sheet.setup();
    sheet.setup(now.hasHandicap() || sheet.isPastDiagram()).handicap(line.group(1).strip());
  }

  private void hand(Matcher line) throws Refusal {
    String indent = typed.substring(0, typed.length() - typed.stripLeading().length());
    if (aside || indent.replace("　", "  ").replace("\t", " ".repeat(8)).length() >= RIGHT_BOARD) {
      return;
    }
    var holding = PieceText.hand(SECOND_HAND.matcher(line.group(2)).replaceFirst(""), rulebook);
    Setup now = sheet.setup();
    if (line.group(1) == null) {
      sheet.setup(now.grid.isClosed() && now.hasHand(Side.ATTACKER)).hand(holding);
      return;
    }
    Side side = side(line.group(1));
    Setup setup = sheet.setup(now.hasDiagram() && now.hasHand(side));
    setup.hand(side, holding);
    if (line.group(1).endsWith("方")) {
      setup.labelTsume();
    }
  }

  private void list(Matcher line) throws Refusal {
    aside = false;
    boolean neutral = line.group(1).startsWith("中立");
    Side side = side(line.group(1));
    Owner owner = neutral ? Owner.NEUTRAL : Owner.of(side);
    Setup setup = sheet.setup(sheet.setup().hasList(owner) && sheet.setup().isWhole());
    setup.place(owner, PieceText.list(line.group(2), owner, rulebook));
    if (line.group(3) != null) {
      if (neutral) {
        throw new Refusal(MESSAGES.get("line.unknown"));
      }
      setup.hand(side, PieceText.hand(line.group(3), rulebook));
    }
  }

  private static Side side(String word) {
    return "先下攻詰".indexOf(word.charAt(0)) >= 0 ? Side.ATTACKER : Side.DEFENDER;
  }
}
