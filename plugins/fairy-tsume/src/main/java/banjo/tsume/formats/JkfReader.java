package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Hand;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Jotting;
import banjo.tsume.notation.Jotting.Manner;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Reads the JSON Kifu Format.
final class JkfReader {
  /// JKF's letters for the words in [#WORDS].
  static final String LETTERS = "LCRUMD";

  static final String WORDS = "左直右上寄引";

  private static final Messages MESSAGES = new Messages(JkfReader.class);
  private static final List<String> STEP_FIELDS =
      List.of("move", "comments", "time", "special", "forks");
  private static final int SIZE = 9;

  private final Playback playback;

  private JkfReader(Playback playback) {
    this.playback = playback;
  }

  static boolean accepts(Node document) throws Refusal {
    Node moves = document.get("moves");
    return document.get("header") != null
        || document.get("initial") != null
        || (moves != null && moves.items().stream().anyMatch(Node::isMapping));
  }

  static Kifu read(Node document, Intake intake) throws Refusal {
    document.only(List.of("header", "initial", "moves"));
    var list = new HeaderList();
    Node header = document.get("header");
    for (Node.Field field : header == null ? List.<Node.Field>of() : header.fields()) {
      list.add(field.name(), field.value().text());
    }
    Headers headers = list.headers();
    Diagram diagram = diagram(document.get("initial"), headers);
    var reader = new JkfReader(Intent.begin(intake, diagram, headers));
    reader.line(document.items("moves"));
    return reader.playback.finish(Intent.afterReading(headers, intake.rulebook()).with("手合割", ""));
  }

  private static Diagram diagram(@Nullable Node initial, Headers headers) throws Refusal {
    if (initial == null) {
      String word = headers.get("手合割");
      return (word.isEmpty() ? Handicap.EVEN : Handicap.named(word, Handicap::word)).diagram();
    }
    if (initial.get("data") == null && !initial.require("preset").id().equals("other")) {
      return initial.require("preset").read(code -> Handicap.named(code, Handicap::code)).diagram();
    }
    Node data = initial.require("data");
    var pieces = new HashMap<Square, Piece>();
    List<Node> files = sized(data.require("board"), SIZE);
    for (int file = 1; file <= SIZE; file++) {
      List<Node> ranks = sized(files.get(file - 1), SIZE);
      for (int rank = 1; rank <= SIZE; rank++) {
        Node cell = ranks.get(rank - 1);
        if (!cell.fields().isEmpty()) {
          String kind = cell.require("kind").read(PieceCodes::kind).id();
          pieces.put(
              new Square(file, rank), new Piece(kind, Owner.of(side(cell.require("color")))));
        }
      }
    }
    List<Node> hands = sized(data.require("hands"), 2);
    Side turn = side(data.require("color"));
    return new Diagram(Board.STANDARD, pieces, hand(hands.get(0)), hand(hands.get(1)), turn);
  }

  private static List<Node> sized(Node list, int size) throws Refusal {
    if (list.items().size() != size) {
      throw list.error(MESSAGES.get("jkf.size", size));
    }
    return list.items();
  }

  private static Hand hand(Node counts) throws Refusal {
    Hand hand = Hand.EMPTY;
    for (Node.Field field : counts.fields()) {
      int count = field.value().integer(0, Sizes.MAX_HELD);
      Hand before = hand;
      hand =
          field
              .value()
              .read(_ -> Sizes.plus(before, new Held(PieceCodes.kind(field.name()).id()), count));
    }
    return hand;
  }

  private static Side side(Node color) throws Refusal {
    return color.integer(0, 1) == 0 ? Side.ATTACKER : Side.DEFENDER;
  }

  /// Forks are read after their line, so that it stays the main one. [TreeReader] bounds the depth.
  private void line(List<Node> steps) throws Refusal {
    var before = new Playback.Spot[steps.size()];
    for (int i = 0; i < steps.size(); i++) {
      before[i] = playback.spot();
      step(steps.get(i).only(STEP_FIELDS));
    }
    for (int i = 0; i < steps.size(); i++) {
      for (Node fork : steps.get(i).items("forks")) {
        playback.resume(before[i]);
        line(fork.items());
      }
    }
  }

  private void step(Node step) throws Refusal {
    Node move = step.get("move");
    if (move != null) {
      Jotting jotting = jotting(move);
      String place = jotting.to() == null ? "" : jotting.to().digits();
      playback.play(step.line(), place + move.text("piece", ""), jotting);
      Node time = step.get("time");
      if (time != null) {
        playback.time(duration(time.require("now")));
      }
    }
    Node special = step.get("special");
    if (special != null) {
      playback.end(Ending.ofCode(special.text(), playback.turn()));
    }
    for (Node comment : step.items("comments")) {
      playback.comment(comment.verbatim());
    }
  }

  private static Duration duration(Node time) throws Refusal {
    return Duration.ofHours(time.integer("h", 0, Integer.MAX_VALUE, 0))
        .plusMinutes(time.integer("m", 0, Integer.MAX_VALUE, 0))
        .plusSeconds(time.integer("s", 0, Integer.MAX_VALUE, 0));
  }

  private static Jotting jotting(Node move) throws Refusal {
    Node color = move.get("color");
    Node from = move.get("from");
    Node promote = move.get("promote");
    Node same = move.get("same");
    String relative = move.text("relative", "");
    var words = new StringBuilder();
    relative
        .chars()
        .map(LETTERS::indexOf)
        .filter(i -> i >= 0)
        .forEach(i -> words.append(WORDS.charAt(i)));
    Manner manner;
    if (promote != null) {
      manner = promote.flag() ? Manner.PROMOTES : Manner.MOVES;
    } else {
      manner = Manner.UNSAID;
    }
    // A move with a side and no origin is a drop. One with neither was copied from KI2 as it stood.
    if (from == null && words.isEmpty() && manner != Manner.PROMOTES && same == null) {
      manner = color != null || relative.contains("H") ? Manner.DROPS : manner;
    }
    return new Jotting(
        color == null ? null : side(color),
        same != null && same.flag() && move.get("to") == null ? null : square(move.require("to")),
        new Held(move.require("piece").read(PieceCodes::kind).id()),
        false,
        words.toString(),
        manner,
        from == null ? null : square(from),
        null);
  }

  private static Square square(Node place) throws Refusal {
    return new Square(place.require("x").integer(1, SIZE), place.require("y").integer(1, SIZE));
  }
}
