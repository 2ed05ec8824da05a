package banjo.tsume.formats;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Held;
import banjo.tsume.model.Move;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Approach;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/// Writes the JSON Kifu Format, with the fields that its players expect to find worked out.
final class JkfWriter {
  /// A variation within a variation takes three levels of JSON.
  private static final int MAX_NESTING = TreeReader.MAX_DEPTH / 3 - 2;

  private static final Messages MESSAGES = new Messages(JkfWriter.class);

  private final Kifu kifu;
  private final Movers movers;
  private final Clock clock = new Clock();
  private final JsonGenerator out;

  private JkfWriter(Kifu kifu, Rulebook rulebook, JsonGenerator out) {
    this.kifu = kifu;
    this.movers = new Movers(kifu, rulebook);
    this.out = out;
  }

  static String write(Kifu kifu, Rulebook rulebook) throws Refusal {
    var text = new StringWriter();
    try (var out = new JsonFactory().createGenerator(ObjectWriteContext.empty(), text)) {
      var writer = new JkfWriter(kifu, rulebook, out);
      out.writeStartObject().writeObjectPropertyStart("header");
      Intent.forWriting(kifu, true, rulebook)
          .all()
          .forEach((key, value) -> out.writeStringProperty(HeaderList.name(key), value));
      out.writeEndObject();
      writer.initial(kifu.problem().diagram());
      out.writeArrayPropertyStart("moves").writeStartObject();
      writer.comments(kifu.root());
      out.writeEndObject();
      writer.line(Line.main(kifu.root()), 0);
      out.writeEndArray().writeEndObject();
    }
    return text.toString();
  }

  private void initial(Diagram diagram) {
    Optional<Handicap> handicap = Handicap.of(diagram);
    out.writeObjectPropertyStart("initial");
    out.writeStringProperty("preset", handicap.map(Handicap::code).orElse("OTHER"));
    if (handicap.isEmpty()) {
      out.writeObjectPropertyStart("data");
      color(Owner.of(diagram.turn()));
      board(diagram);
      out.writeArrayPropertyStart("hands");
      for (Side side : Side.values()) {
        out.writeStartObject();
        for (String kind : List.of("P", "L", "N", "S", "G", "B", "R")) {
          out.writeNumberProperty(PieceCodes.code(kind), diagram.hand(side).count(new Held(kind)));
        }
        out.writeEndObject();
      }
      out.writeEndArray().writeEndObject();
    }
    out.writeEndObject();
  }

  private void board(Diagram diagram) {
    out.writeArrayPropertyStart("board");
    for (int file = 1; file <= 9; file++) {
      out.writeStartArray();
      for (int rank = 1; rank <= 9; rank++) {
        Piece piece = diagram.pieces().get(new Square(file, rank));
        out.writeStartObject();
        if (piece != null) {
          color(piece.owner());
          out.writeStringProperty("kind", PieceCodes.code(piece.kind()));
        }
        out.writeEndObject();
      }
      out.writeEndArray();
    }
    out.writeEndArray();
  }

  /// The variations at a point hang on its main continuation, be that a move or the ending.
  private void line(Line line, int depth) throws Refusal {
    if (depth > MAX_NESTING) {
      throw new Refusal(MESSAGES.get("limit.depth", MAX_NESTING));
    }
    List<Line> forks = depth == 0 ? Line.variations(line.from()) : List.of();
    for (Ply ply : line.plies()) {
      out.writeStartObject();
      move(ply, movers.before(ply));
      ply.time().ifPresent(time -> time(time, clock.total(ply)));
      comments(ply);
      forks(forks, depth);
      out.writeEndObject();
      forks = Line.variations(ply);
    }
    Optional<Ending> ending = line.ending();
    if (ending.isPresent()) {
      out.writeStartObject();
      out.writeStringProperty("special", ending.get().code(Movers.turnAfter(line.last(), kifu)));
      forks(forks, depth);
      out.writeEndObject();
    }
  }

  private void forks(List<Line> forks, int depth) throws Refusal {
    if (!forks.isEmpty()) {
      out.writeArrayPropertyStart("forks");
      for (Line fork : forks) {
        out.writeStartArray();
        line(fork, depth + 1);
        out.writeEndArray();
      }
      out.writeEndArray();
    }
  }

  private void move(Ply ply, Game before) {
    Piece piece = Movers.piece(ply, before);
    Square to = Movers.destination(ply);
    Approach approach = Approach.of(before, piece, to);
    out.writeObjectPropertyStart("move");
    color(piece.owner());
    out.writeStringProperty("piece", PieceCodes.code(piece.kind()));
    square("to", to);
    var relative = new StringBuilder();
    if (ply.move() instanceof Move.Step step) {
      square("from", step.from());
      if (step.promotes() || before.canPromote(step.from(), to)) {
        out.writeBooleanProperty("promote", step.promotes());
      }
      if (Movers.isSame(ply)) {
        out.writeBooleanProperty("same", true);
      }
      before
          .at(to)
          .ifPresent(taken -> out.writeStringProperty("capture", PieceCodes.code(taken.kind())));
      approach
          .words(step.from())
          .orElse("")
          .chars()
          .forEach(
              word -> relative.append(JkfReader.LETTERS.charAt(JkfReader.WORDS.indexOf(word))));
    } else if (!approach.origins().isEmpty()) {
      relative.append('H');
    }
    if (!relative.isEmpty()) {
      out.writeStringProperty("relative", relative.toString());
    }
    out.writeEndObject();
  }

  private void time(Duration now, Duration total) {
    out.writeObjectPropertyStart("time").writeObjectPropertyStart("now");
    out.writeNumberProperty("m", now.toMinutes()).writeNumberProperty("s", now.toSecondsPart());
    out.writeEndObject().writeObjectPropertyStart("total");
    out.writeNumberProperty("h", total.toHours()).writeNumberProperty("m", total.toMinutesPart());
    out.writeNumberProperty("s", total.toSecondsPart()).writeEndObject().writeEndObject();
  }

  private void comments(Ply ply) {
    if (!ply.comment().isEmpty()) {
      Yaml.write(out.writeName("comments"), ply.comment().lines().toList());
    }
  }

  private void color(Owner owner) {
    out.writeNumberProperty("color", owner == Owner.ATTACKER ? 0 : 1);
  }

  private void square(String name, Square square) {
    out.writeObjectPropertyStart(name);
    out.writeNumberProperty("x", square.file()).writeNumberProperty("y", square.rank());
    out.writeEndObject();
  }
}
