package banjo.tsume.view.tour;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Side;
import banjo.api.scene.Ink.Hue;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Influence;
import banjo.tsume.game.MateReport;
import banjo.tsume.game.Mystery;
import banjo.tsume.game.Reason;
import banjo.tsume.model.Move;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.MysteryMarks;
import banjo.tsume.view.board.PieceShapes;
import banjo.tsume.view.play.Comparison;
import banjo.tsume.view.play.LiveGame;
import banjo.tsume.view.play.Switches;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/// Says in words what the marks on a live board show.
public final class Findings {
  private static final Messages MESSAGES = new Messages(Findings.class);
  private static final int MOST_MOVES = 30;
  private static final int MOST_LINES = 40;

  /// One sentence, with the sign and the colour of its mark on the board.
  public record Finding(String sign, Hue hue, String text) {}

  private final Game game;
  private final Notation notation;
  private final Locale locale;
  private final PieceShapes pieces;
  private final List<Finding> found = new ArrayList<>();

  private Findings(LiveGame board, Switches switches) {

    game = board.game();
    notation = switches.notation();
    locale = switches.look().locale();
    pieces = new PieceShapes(game.rulebook(), switches.look());
  }

  /// What the marks of the rules show.
  public static List<Finding> ofMarks(LiveGame board, Switches switches) {
    var findings = new Findings(board, switches);
    board.faults().forEach(fault -> findings.add("!", Hue.RED, fault.text()));
    board.marks().mysteries().forEach(findings::mystery);
    board.marks().influences().stream()
        .filter(influence -> board.selected().map(influence.square()::equals).orElse(true))
        .forEach(findings::influence);
    return findings.list();
  }

  /// What the overlays show now, followed by other findings. Spelling moves can take long, so any
  /// thread may ask the supplier, once.
  public static Supplier<List<Finding>> ofOverlays(
      LiveGame board, Switches switches, List<Finding> others) {
    var findings = new Findings(board, switches);
    Optional<MateReport> report = board.mateReport();
    Optional<Comparison> comparison = board.comparison();
    return () -> {
      report.ifPresent(findings::mate);
      comparison.ifPresent(findings::comparison);
      findings.found.addAll(others);
      return findings.list();
    };
  }

  private List<Finding> list() {
    return found.stream().distinct().limit(MOST_LINES).toList();
  }

  /// Whether it is mate, in a few words.
  static Text headline(MateReport report) {
    return switch (report) {
      case MateReport.NoCheck _ -> MESSAGES.get("mate.noCheck");
      case MateReport.Defended _ -> MESSAGES.get("mate.defended");
      case MateReport.Mate _ -> MESSAGES.get("mate.mate");
    };
  }

  private void mate(MateReport report) {
    switch (report) {
      case MateReport.NoCheck(var reasons) -> {
        add("○", Hue.GREY, headline(report));
        reasons.forEach(reason -> add("!", Hue.RED, reason.text()));
      }
      case MateReport.Defended(var defences) ->
          add(
              "●",
              Hue.GREEN,
              MESSAGES.get("mate.defences", headline(report), listed(game, defences)));
      case MateReport.Mate(var tries) -> {
        add("●", Hue.RED, headline(report));
        for (MateReport.Stopped stopped : tries) {
          String move = spelled(game, stopped.move(), notation);
          add("×", Hue.RED, MESSAGES.get("because", move, stopped.reason().text()));
        }
      }
    }
  }

  private void comparison(Comparison comparison) {
    for (Reason fault : comparison.faults()) {
      add("!", Hue.RED, MESSAGES.get("compare.forbidden", fault.text()));
    }
    Game mover = comparison.side() == game.turn() ? game : game.withTurn(comparison.side());
    List<Move> added = comparison.added();
    List<Move> removed = comparison.removed();

    if (!added.isEmpty()) {
      add("+", Hue.GREEN, MESSAGES.get("compare.added", listed(mover, added)));
    }
    if (!removed.isEmpty()) {
      add("×", Hue.RED, MESSAGES.get("compare.removed", listed(mover.ordinary(), removed)));
    }
    if (added.isEmpty() && removed.isEmpty()) {
      add("=", Hue.GREY, MESSAGES.get("compare.same"));
    }
  }

  private void mystery(Mystery mystery) {
    switch (mystery) {
      case Mystery.OfKind(var square, var kinds, var struck) -> {
        add("?", Hue.BLUE, MESSAGES.get("masked.mayBe", square.digits(), symbols(kinds)));
        var byReason = new LinkedHashMap<String, List<Kind>>();
        for (Mystery.Struck one : struck.reversed()) {
          byReason
              .computeIfAbsent(one.reason().text().in(locale), _ -> new ArrayList<>())
              .addFirst(one.kind());
        }
        byReason.forEach(
            (why, out) -> add("/", Hue.RED, MESSAGES.get("masked.struck", symbols(out), why)));
      }
      case Mystery.OfPlace(_, var side, var kinds, var squares, boolean inHand) -> {
        Text where =
            squares.size() > 6
                ? MESSAGES.get("unseen.squares", squares.size())
                : Text.of(
                    squares.stream()
                        .sorted()
                        .map(Square::digits)
                        .collect(Collectors.joining(", ")));
        String key =
            squares.isEmpty() ? "unseen.inHand" : inHand ? "unseen.orInHand" : "unseen.onBoard";
        add(
            "?",
            MysteryMarks.hue(side),
            MESSAGES.get(key, MESSAGES.get("side." + side), either(kinds), where));
      }
    }
  }

  private void influence(Influence influence) {
    Text piece = named(influence.square());
    switch (influence) {
      case Influence.Loan(_, var lender, var kind, _) ->
          add(
              pieces.symbol(kind),
              Hue.BLUE,
              MESSAGES.get("loan", piece, kind.name(), named(lender)));
      case Influence.Paralysed(_, var by, _) ->
          add("×", Hue.PURPLE, MESSAGES.get("paralysed", piece, named(by)));
      case Influence.Hop(_, var hurdle, var to) ->
          add("∩", Hue.ORANGE, MESSAGES.get("hop", piece, hurdle.digits(), to.digits()));
      case Influence.Aim(_, var targets) ->
          targets.forEach(
              target -> add("○", Hue.ORANGE, MESSAGES.get("aim", piece, named(target))));
      case Influence.Check(_, var royal) ->
          add("→", Hue.RED, MESSAGES.get("check", piece, named(royal)));
    }
  }

  private Text named(Square square) {
    Piece piece = game.diagram().pieces().get(square);
    if (piece == null) {
      return MESSAGES.get("square", square.digits());
    }
    Text kind =
        game.rulebook().kind(piece.kind()).map(Kind::name).orElse(Text.of(pieces.face(piece)));
    return MESSAGES.get("piece", kind, square.digits());
  }

  private static Text either(List<Kind> kinds) {
    return switch (kinds.size()) {
      case 1 -> kinds.getFirst().name();
      case 2 -> MESSAGES.get("unseen.either", kinds.getFirst().name(), kinds.getLast().name());
      default -> MESSAGES.get("unseen.anyKind");
    };
  }

  private String symbols(List<Kind> kinds) {
    return kinds.size() <= 3 && !locale.getLanguage().equals("ja")
        ? kinds.stream().map(kind -> kind.name().in(locale)).collect(Collectors.joining(", "))
        : kinds.stream().map(pieces::symbol).collect(Collectors.joining(" "));
  }

  private String listed(Game mover, List<Move> moves) {
    String some =
        moves.stream()
            .limit(MOST_MOVES)
            .map(move -> spelled(mover, move, notation))
            .collect(Collectors.joining(", "));
    return moves.size() > MOST_MOVES
        ? MESSAGES.get("more", some, moves.size() - MOST_MOVES).in(locale)
        : some;
  }

  /// A move in notation, even if it is illegal or out of turn.
  public static String spelled(Game game, Move move, Notation notation) {
    for (Side side : List.of(game.turn(), game.turn().opponent())) {
      Game mover = game.withTurn(side);
      if (isPossible(mover, move)) {
        return notation.move(mover, move, null);
      }
    }
    return move instanceof Move.Step step
        ? step.from().digits() + "→" + step.to().digits()
        : move.toString();
  }

  private static boolean isPossible(Game game, Move move) {
    try {
      game.force(move);
      return true;
    } catch (Illegal _) {
      return false;
    }
  }

  private void add(String sign, Hue hue, Text text) {
    String words = text.in(locale);
    found.add(
        new Finding(
            sign,
            hue,
            words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1)));
  }
}
