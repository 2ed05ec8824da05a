package banjo.tsume.formats;

import banjo.api.text.Refusal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Owner;
import banjo.tsume.notation.Scan;
import banjo.tsume.notation.Spelling;
import banjo.tsume.notation.StipulationReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The lines of Japanese text that speak of a record as a whole: titles, stipulations and headers.
final class Headings {
  private static final Pattern HEADER =
      Pattern.compile("\\h*+([^:：\\s][^:：]{0,40})[:：](.*)", Pattern.DOTALL);
  private static final Pattern TITLED = Pattern.compile("\\h*+[「『](.*)[」』](.*)");
  private static final Pattern NUMBERING =
      Pattern.compile("[【(]?(?:第\\d++[問番]|問題?\\s*+\\d++|No\\.?\\s*+\\d++)[】).]?");
  private static final Pattern SIGNATURE = Pattern.compile("([^:]{1,30}?)\\s*+作");

  private final Sheet sheet;
  private final Rulebook rulebook;

  Headings(Sheet sheet, Rulebook rulebook) {
    this.sheet = sheet;
    this.rulebook = rulebook;
  }

  /// Reads a line that is of no other kind, given as typed and as folded.
  void read(int number, String typed, String line) throws Refusal {
    if (!heading(typed, line)) {
      header(number, typed);
    }
  }

  /// Reads a title, a number, a composer, a stipulation or fm's line.
  private boolean heading(String typed, String line) throws Refusal {
    Matcher titled = TITLED.matcher(typed);
    Matcher numbering = NUMBERING.matcher(line);
    Matcher signature = SIGNATURE.matcher(line);
    if (titled.matches()) {
      sheet.heading(Headers.TITLE, titled.group(1));
      return headingAfter(Spelling.fold(titled.group(2)));
    }
    if (numbering.lookingAt() && !line.contains(":")) {
      sheet.heading("作品番号", numbering.group());
      return headingAfter(line.substring(numbering.end()).strip());
    }
    if (signature.matches()) {
      sheet.header(Headers.AUTHOR, signature.group(1));
      return true;
    }
    return stipulation(line);
  }

  private boolean headingAfter(String rest) throws Refusal {
    if (!rest.isEmpty() && !stipulation(rest) && !SIGNATURE.matcher(rest).matches()) {
      throw Lines.notUnderstood();
    }
    return rest.isEmpty() || !SIGNATURE.matcher(rest).matches() || heading(rest, rest);
  }

  private boolean stipulation(String whole) throws Refusal {
    String line = whole.replaceFirst("\\s" + SheetReader.FINAL_POSITION + "$", "").strip();
    Setup now = sheet.setup();
    if (FmLine.matches(line)) {
      FmLine.read(line, sheet.setup(now.hasDiagram() || now.isStated()), rulebook);
      return true;
    }
    String words = line.replaceFirst("(?<=詰)\\s*+:(?=\\s*+[-\\d])", " ");
    if (StipulationReader.looksLike(words)) {
      var stated = StipulationReader.read(words, rulebook);
      sheet.setup(now.isStated() || sheet.isPastDiagram()).state(stated);
      return true;
    }
    return false;
  }

  /// fm's comments may hold the headers that its line has no place for.
  void remark(String text) throws Refusal {
    Matcher header = HEADER.matcher(text);
    if (header.matches() && text.contains("：")) {
      sheet.heading(header.group(1).strip(), header.group(2));
    }
  }

  private void header(int number, String typed) throws Refusal {
    Matcher header = HEADER.matcher(typed);
    if (!header.matches()) {
      throw Lines.notUnderstood();
    }
    String name = header.group(1).strip();
    String folded = Spelling.fold(name.replaceFirst("^※", ""));
    String value = Spelling.fold(header.group(2));
    if (sheet.setup().legend.read(folded, value, rulebook)) {
      sheet.sameSetup();
      return;
    }
    // A footnote may say what a character stands for. Any other is likely to change the rules.
    var symbol = new Scan(folded, rulebook);
    if (name.startsWith("※") && (symbol.kind(true) == null || !symbol.atEnd())) {
      throw Lines.notUnderstood();
    }
    // A slip in the name of such a line would otherwise drop pieces or moves in silence.
    if (folded.matches(".*(?:" + SheetReader.LISTED + ")|\\d.*|変化|.*[持駒].*駒|.*持ち?駒.*")
        || namesPieces(folded, value)) {
      throw Lines.notUnderstood();
    }
    HeaderList list = sheet.header(name, header.group(2));
    Intent.doubt(folded, value, rulebook)
        .ifPresent(why -> list.doubt(new Lines.Located(number, typed, why)));
  }

  private boolean namesPieces(String name, String value) {
    try {
      if (name.matches(".駒|持.")) {
        return !PieceText.pieces(value, rulebook).isEmpty();
      }
      return name.matches(".*[方攻受玉].*|[先後]手|配置|盤面")
          && !PieceText.list(value.split("持ち?駒", 2)[0], Owner.ATTACKER, rulebook).isEmpty();
    } catch (Refusal _) {
      return false;
    }
  }
}
