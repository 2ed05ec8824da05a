package banjo.tsume.game;

import banjo.api.fairy.Rule;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.engine.Cell;
import banjo.tsume.engine.Inspector;
import banjo.tsume.engine.State;
import banjo.tsume.model.Square;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Puts the pieces and squares of a position into words, and builds reasons from them.
record Wording(State state, Rulebook rulebook) {
  static final Messages MESSAGES = new Messages(Wording.class);

  /// A reason that concerns no square.
  static Reason plain(String key) {
    return new Reason(MESSAGES.get(key), List.of(), null);
  }

  /// One reason followed by another. The rule behind both is the first that either names.
  static Reason then(Reason first, Reason second) {
    return new Reason(
        MESSAGES.get("then", first.text(), second.text()),
        Stream.concat(first.squares().stream(), second.squares().stream()).distinct().toList(),
        first.rule() == null ? second.rule() : first.rule());
  }

  Reason reason(Text text, int... squares) {
    return because(null, text, squares);
  }

  Reason because(@Nullable String rule, Text text, int... squares) {
    return new Reason(text, Arrays.stream(squares).mapToObj(this::named).toList(), rule);
  }

  /// A reason followed by the statement of the rule behind it.
  Reason citing(Rule rule, Text text, int... squares) {
    var about = rule.about();
    return because(about.id(), MESSAGES.get("citing", text, about.name(), about.gist()), squares);
  }

  Square named(int square) {
    return state.rules().grid().named(square);
  }

  String square(int square) {
    return named(square).digits();
  }

  Text kind(int cell) {
    return state.rules().kinds().get(cell).name();
  }

  /// The piece on a square, as in "the gold on 53".
  Text piece(int square) {
    int cell = state.cell(square);
    return MESSAGES.get(Cell.isNeutral(cell) ? "neutralOn" : "pieceOn", kind(cell), square(square));
  }

  Text side(int side) {
    return MESSAGES.get("side." + Sides.of(side));
  }

  /// Says what a piece has borrowed and from whom, if it has borrowed anything.
  @Nullable Reason loans(int square, int acting) {
    List<Inspector.Loan> loans = new Inspector(state).loans(square, acting);
    if (loans.isEmpty()) {
      return null;
    }
    List<Text> parts =
        loans.stream().map(l -> MESSAGES.get("loan", l.kind().name(), square(l.lender()))).toList();
    Text all =
        locale ->
            parts.stream()
                .map(part -> part.in(locale))
                .collect(Collectors.joining(MESSAGES.get("and").in(locale)));
    String rule = loans.getFirst().rule();
    Text name = rulebook.entry(rule).map(entry -> entry.about().name()).orElse(Text.of(rule));
    int[] lenders = loans.stream().mapToInt(Inspector.Loan::lender).toArray();
    return because(rule, MESSAGES.get("movesAs", name, piece(square), all), lenders);
  }

  /// A reason followed by what a piece has borrowed.
  Reason withLoans(Reason reason, int square, int acting) {
    Reason loans = loans(square, acting);
    return loans == null ? reason : then(reason, loans);
  }
}
