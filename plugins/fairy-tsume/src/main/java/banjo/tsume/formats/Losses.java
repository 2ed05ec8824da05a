package banjo.tsume.formats;

import banjo.api.fairy.Kind;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Unseen;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/// What a format would lose of a problem.
final class Losses {
  private static final Messages MESSAGES = new Messages(Losses.class);

  private Losses() {}

  /// Each rule and each sort of piece or square that the format has no way to write.
  static List<Text> of(Problem problem, Format format, Rulebook rulebook) {
    var lost = new ArrayList<Text>();
    if (format == Format.TSUME || format == Format.TEXT) {
      return lost;
    }
    boolean fm = format == Format.FM;
    Diagram diagram = problem.diagram();
    Stream.of(
            fm ? Stream.<String>empty() : problem.stipulation().rules().stream(),
            kinds(diagram).filter(id -> !fits(id, fm, rulebook)),
            diagram.unseen().stream().map(Unseen::rule))
        .flatMap(ids -> ids)
        .distinct()
        .forEach(id -> lost.add(rulebook.entry(id).map(e -> e.about().name()).orElse(Text.of(id))));
    List<Piece> pieces = List.copyOf(diagram.pieces().values());
    boolean neutral =
        pieces.stream().anyMatch(piece -> piece.owner() == Owner.NEUTRAL)
            || held(diagram).anyMatch(Held::neutral);
    note(lost, neutral, "lost.neutral");
    note(lost, !fm && pieces.stream().anyMatch(Losses::isCrowned), "lost.royal");
    note(lost, !fm && !diagram.stones().isEmpty(), "lost.stones");
    note(lost, !diagram.noDrop().isEmpty(), "lost.noDrop");
    note(lost, problem.stipulation().retract() > 0, "lost.retro");
    Board board = diagram.board();
    boolean anySize = format == Format.SFEN || format == Format.USI;
    Board held =
        anySize && !board.endless() ? Board.of(board.files(), board.ranks()) : Board.STANDARD;
    if (!board.size().equals(held.size())) {
      lost.add(MESSAGES.get("lost.board", board.size()));
    } else {
      note(lost, board.zone() != held.zone(), "lost.zone");
    }
    return lost;
  }

  private static boolean fits(String id, boolean fairyPieces, Rulebook rulebook) {
    return rulebook.kind(id).filter(kind -> fairyPieces || Kind.SHOGI.contains(kind)).isPresent();
  }

  private static void note(List<Text> lost, boolean present, String key) {
    if (present) {
      lost.add(MESSAGES.get(key));
    }
  }

  private static Stream<String> kinds(Diagram diagram) {
    return Stream.concat(
            diagram.pieces().values().stream().map(Piece::kind), held(diagram).map(Held::kind))
        .sorted();
  }

  private static Stream<Held> held(Diagram diagram) {
    return Stream.of(diagram.attackerHand(), diagram.defenderHand())
        .flatMap(hand -> hand.counts().keySet().stream());
  }

  /// Whether a piece is royal without being a king.
  static boolean isCrowned(Piece piece) {
    return piece.royal() && !piece.kind().equals(Kind.KING.id());
  }

  /// Whether no piece is hidden.
  static boolean isVisible(Diagram diagram, Rulebook rulebook) {
    return diagram.unseen().isEmpty() && kinds(diagram).allMatch(id -> fits(id, true, rulebook));
  }
}
