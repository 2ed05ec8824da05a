package banjo.tsume.formats;

import static banjo.tsume.formats.Reading.PLAIN;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import banjo.api.text.Refusal;
import banjo.tsume.notation.Spelling;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Small files made for particular faults, and other people's files where their folder is present.
class RealFilesTest {
  record Sample(Path file, Node expected) {
    Kifu read() throws Refusal {
      return Records.read(file, PLAIN.rulebook()).getFirst();
    }

    @Override
    public String toString() {
      return file.getParent().getFileName() + "/" + file.getFileName();
    }
  }

  static List<Sample> samples() throws IOException, Refusal, URISyntaxException {
    var samples = new ArrayList<Sample>();
    for (Path folder :
        List.of(
            Path.of(RealFilesTest.class.getResource("records").toURI()),
            Path.of(System.getProperty("banjo.outside", "absent"), "records"))) {
      if (Files.isDirectory(folder)) {
        for (Node row : Yaml.documents(Files.readString(folder.resolve("expected.jsonl")))) {
          samples.add(new Sample(folder.resolve(row.require("file").text()), row));
        }
      }
    }
    return samples;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void readsAsOtherProgramsDo(Sample sample) throws Refusal {
    Node expected = sample.expected();
    var moves = new ArrayList<String>();
    for (Node move : expected.items("main-line-usi")) {
      moves.add(move.text());
    }

    Kifu kifu = sample.read();

    assertThat(Reading.sfen(kifu)).isEqualTo(expected.require("initial-sfen").text());
    assertThat(kifu.mainLine().toString())
        .as(Reading.faults(kifu))
        .isEqualTo(String.join(" ", moves));
    assertThat(PLAIN.finalSfen(kifu)).isEqualTo(expected.require("final-sfen").text());
    assertThat(kifu.root().size()).isEqualTo(expected.require("tree-moves").integer(0, 9999));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void survivesEveryFormat(Sample sample) throws Refusal {
    Kifu kifu = sample.read();
    for (Format format : Format.values()) {
      RoundTrip.check(PLAIN, format, kifu);
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void readsTheSameHoweverItIsSaved(Sample sample) throws Refusal {
    String clean = ProblemFile.write(sample.read());
    for (var saved : savings(sample).entrySet()) {
      try {
        Kifu kifu = Records.read(saved.getValue(), PLAIN.rulebook()).getFirst();
        assertThat(squeezed(ProblemFile.write(kifu))).as(saved.getKey()).isEqualTo(squeezed(clean));
      } catch (Refusal refusal) {
        throw new AssertionError(saved.getKey() + ": " + refusal.getMessage(), refusal);
      }
    }
  }

  /// Spaces within comments and headers are the writer's own, and stay.
  private static String squeezed(String text) {
    return Spelling.fold(text).replaceAll("[\\s\"']|\\\\[n ]?|\\|-", "").toLowerCase(Locale.ROOT);
  }

  private static Map<String, byte[]> savings(Sample sample) throws Refusal {
    String text = Encoding.text(sample.file());
    var savings = new LinkedHashMap<String, byte[]>();
    savings.put("CRLF", text.replace("\n", "\r\n").getBytes(UTF_8));
    savings.put("CR", text.replace('\n', '\r').getBytes(UTF_8));
    savings.put("BOM", ("\uFEFF" + text).getBytes(UTF_8));
    savings.put("UTF-16", text.getBytes(UTF_16));
    savings.put("UTF-16LE", ("\uFEFF" + text).getBytes(UTF_16LE));
    savings.put("no last line end", text.stripTrailing().getBytes(UTF_8));
    savings.put("blank lines", ("\n" + text.replace("\n", "\n\n")).getBytes(UTF_8));
    savings.put("spaces after", text.replace("\n", " \t\n").getBytes(UTF_8));
    savings.put("indented", text.indent(2).getBytes(UTF_8));
    savings.put(
        "not indented",
        text.lines().map(String::strip).collect(Collectors.joining("\n")).getBytes(UTF_8));
    if (!text.stripLeading().startsWith("{")) {
      savings.put("narrow", Spelling.fold(text).getBytes(UTF_8));
      savings.put("wide spaces", text.replace(' ', '　').getBytes(UTF_8));
      savings.put("no-break spaces", text.replace(' ', '\u00A0').getBytes(UTF_8));
    }
    if (sample.file().toString().endsWith(".csa")) {
      savings.put("lower case", text.toLowerCase(Locale.ROOT).getBytes(UTF_8));
    }
    for (String name : List.of(Encoding.SHIFT_JIS, "ISO-2022-JP")) {
      Charset charset = Charset.forName(name);
      if (new String(text.getBytes(charset), charset).equals(text)) {
        savings.put(name, text.getBytes(charset));
      }
    }
    return savings;
  }
}
