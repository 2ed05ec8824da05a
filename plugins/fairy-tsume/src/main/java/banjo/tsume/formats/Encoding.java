package banjo.tsume.formats;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.variant.SafeFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/// Turns users' files into text, and text into the bytes that a format prescribes.
public final class Encoding {
  /// The largest file that is read.
  public static final int MAX_MEGABYTES = 16;

  public static final int MAX_BYTES = MAX_MEGABYTES << 20;

  /// What "Shift_JIS" means in practice: Java's charset of that name lacks ①, Ⅸ and 髙.
  static final String SHIFT_JIS = "windows-31j";

  /// The detector's other answers are guesses: it calls a line of Shift_JIS Western or Cyrillic.
  private static final Pattern CREDIBLE = Pattern.compile("UTF-.*|(?:EUC|ISO-2022)-(?:JP|KR)");

  private static final Messages MESSAGES = new Messages(Encoding.class);

  private Encoding() {}

  /// The text of a file, in whichever encoding it was saved.
  public static String text(Path file) throws Refusal {
    return text(SafeFile.read(file, MAX_MEGABYTES));
  }

  /// The text that these bytes hold.
  public static String text(byte[] bytes) throws Refusal {
    checkSize(bytes.length);
    try {
      String name = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
      String charset = name != null && CREDIBLE.matcher(name).matches() ? name : SHIFT_JIS;
      return clean(Charset.forName(charset).newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (IOException | IllegalArgumentException e) {
      throw new Refusal(MESSAGES.get("encoding.unreadable"), e);
    }
  }

  /// The text with `\n` for every line end, and no byte order mark or DOS end-of-file mark, unless
  /// it is too long.
  static String clean(String text) throws Refusal {
    checkSize(text.length());
    return text.replace("\uFEFF", "")
        .replace("\u001A", "")
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace('\u0085', '\n')
        .replace('\u2028', '\n')
        .replace('\u2029', '\n');
  }

  private static void checkSize(int size) throws Refusal {
    if (size > MAX_BYTES) {
      throw new Refusal(MESSAGES.get("limit.size", MAX_MEGABYTES));
    }
  }
}
