package banjo.tsume.classroom.edit;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.variant.Stage;
import banjo.tsume.classroom.form.Form;
import banjo.tsume.classroom.form.RulePicker;
import banjo.tsume.formats.ProblemFile;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Square;
import banjo.tsume.model.Stipulation;
import banjo.tsume.notation.Names;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.page.Desk;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/// All that is chosen about a position, apart from where the pieces stand.
final class PositionForm {
  private static final Messages MESSAGES = new Messages(PositionForm.class);
  private static final int MOST_SOLUTIONS = 999;

  private final Desk desk;
  private final Workbench bench;
  private final SetupBoard board;
  private final Form form;
  private final Locale locale;

  private PositionForm(Desk desk, Workbench bench, SetupBoard board) {
    this.desk = desk;
    this.bench = bench;
    this.board = board;
    locale = desk.stage().locale();
    form = new Form(MESSAGES, desk.stage());
  }

  static Form of(Desk desk, Workbench bench, SetupBoard board, PieceTools tools, Product product) {
    var builder = new PositionForm(desk, bench, board);
    Form form = builder.form;
    form.advice("position.advice");
    form.wide(tools.panel(), "gapbottom 8");
    form.watch(tools::refresh);
    Stage stage = desk.stage();
    stage.inTurn(() -> builder.addTitle(product));
    stage.inTurn(builder::addStipulation);
    stage.inTurn(builder::addBoard);
    stage.inTurn(() -> builder.addCredit(product));
    return form;
  }

  private void addTitle(Product product) {
    form.line(
        "position.title",
        () -> slide().title().in(locale),
        text -> type("title", slide -> slide.withTitle(slide.title().rewritten(locale, text))));
    if (product == Product.POSITION) {
      return;
    }
    form.choice(
        "role",
        () -> List.of(Role.EXAMPLE, Role.SOLVE, question(), Role.IS_MATE),
        role -> form.say("role." + role.id()),
        () -> slide().role(),
        this::recast);
    form.<Role>choice(
            "role.piece",
            () -> diagram().pieces().keySet().stream().sorted().<Role>map(Role.Reach::new).toList(),
            role -> role instanceof Role.Reach(var square) ? name(square) : "",
            () -> slide().role(),
            this::recast)
        .when(() -> slide().role() instanceof Role.Reach);
  }

  /// The question about a piece: the one already asked about, the selected one, or else any.
  private Role question() {
    if (slide().role() instanceof Role.Reach reach) {
      return reach;
    }
    return new Role.Reach(
        board
            .selectedSquare()
            .filter(diagram().pieces()::containsKey)
            .or(() -> diagram().pieces().keySet().stream().sorted().reduce((_, last) -> last))
            .orElse(new Square(1, 1)));
  }

  private void recast(Role role) {
    if (role instanceof Role.Reach && diagram().pieces().isEmpty()) {
      desk.stage().notice(MESSAGES.get("role.needsPiece"));
      form.refresh();
    } else {
      bench.edit(draft -> draft.recast(role));
    }
  }

  private String name(Square square) {
    var piece = Objects.requireNonNull(diagram().pieces().get(square));
    return desk.switches().notation() == Notation.JAPANESE
        ? square.digits() + Names.japanese(piece, desk.rulebook())
        : Names.western(piece, desk.rulebook()) + " " + square.digits();
  }

  private void addStipulation() {
    BooleanSupplier problem = () -> slide().role() instanceof Role.Solve;
    new RulePicker(desk, false, () -> asked().rules(), this::choose).addTo(form);
    form.choice("goal", Goal.values(), () -> asked().goal(), goal -> ask(a -> a.withGoal(goal)))
        .when(problem);
    form.number(
            "plies",
            0,
            Stipulation.MAX_PLIES,
            () -> asked().plies().orElse(0),
            n -> ask(a -> a.withPlies(n == 0 ? OptionalInt.empty() : OptionalInt.of(n))))
        .when(problem);
    form.advice("plies.unknown").when(() -> problem.getAsBoolean() && asked().plies().isEmpty());
    form.choice("first", Side.values(), () -> diagram().turn(), side -> set(d -> d.withTurn(side)));
    form.flag("checks", () -> asked().mustCheck(), on -> ask(a -> a.withMustCheck(on)));
    form.flag("futile", () -> asked().countsFutile(), on -> ask(a -> a.withCountsFutile(on)))
        .when(() -> problem.getAsBoolean() && asked().goal() == Goal.MATE);
    form.flag(
        "rest",
        () -> diagram().rest(),
        on -> set(d -> d.withHands(d.attackerHand(), d.defenderHand(), on)));
    form.number(
            "retract",
            0,
            Stipulation.MAX_RETRACT,
            () -> asked().retract(),
            n -> ask(a -> a.withRetract(n)))
        .when(problem);
    form.number(
            "solutions",
            1,
            MOST_SOLUTIONS,
            () -> asked().solutions(),
            n -> ask(a -> a.withSolutions(n)))
        .when(problem);
  }

  private void addBoard() {
    form.heading("board");
    form.number(
            "files",
            1,
            Board.MAX_FILES,
            () -> Math.min(size().files(), Board.MAX_FILES),
            n -> resize(Board.of(n, size().ranks())))
        .when(() -> !size().endless());
    form.number(
        "ranks",
        1,
        Board.MAX_RANKS,
        () -> size().ranks(),
        n -> resize(size().endless() ? Board.endless(n) : Board.of(size().files(), n)));
    form.number(
        "zone",
        1,
        Board.MAX_RANKS,
        () -> size().zone(),
        n -> resize(size().withZone(Math.min(n, size().ranks()))));
    form.flag(
        "endless",
        () -> size().endless(),
        on ->
            resize(
                on
                    ? Board.endless(size().ranks())
                    : Board.of(Board.STANDARD.files(), size().ranks())));
    form.number(
            "margin", 1, Board.MAX_MARGIN, () -> size().margin(), n -> resize(size().withMargin(n)))
        .when(() -> size().endless());
  }

  private void addCredit(Product product) {
    form.heading("credit");
    form.line(
        "author",
        () -> slide().credit().author(),
        text -> credit("author", c -> new Slide.Credit(text, c.source(), c.machineMade())));
    form.line(
        "source",
        () -> slide().credit().source(),
        text -> credit("source", c -> new Slide.Credit(c.author(), text, c.machineMade())));
    if (product == Product.LESSON) {
      form.flag(
          "machineMade",
          () -> slide().credit().machineMade(),
          on -> credit("machine", c -> new Slide.Credit(c.author(), c.source(), on)));
    } else {
      form.area(
          "position.notes",
          3,
          () -> slide().remark().notes().in(locale),
          text ->
              bench.type(
                  "notes", d -> d.remarking(r -> r.withNotes(r.notes().rewritten(locale, text)))));
    }
  }

  private void credit(String field, UnaryOperator<Slide.Credit> change) {
    type(field, slide -> slide.with(change.apply(slide.credit())));
  }

  private void type(String field, UnaryOperator<Slide> change) {
    bench.type(field, draft -> draft.with(change.apply(draft.slide())));
  }

  private void ask(UnaryOperator<Stipulation> change) {
    bench.edit(draft -> draft.asking(change.apply(asked())));
  }

  /// A combination of rules may bring its own board.
  private void choose(List<String> rules) {
    Board size = ProblemFile.boardUnder(rules, size(), desk.rulebook());
    Diagram fitted = size.equals(size()) ? diagram() : Setup.resized(diagram(), size);
    bench.edit(draft -> draft.with(fitted).asking(asked().withRules(rules)));
  }

  private void resize(Board wanted) {
    Board size = ProblemFile.boardUnder(asked().rules(), wanted, desk.rulebook());
    set(diagram -> Setup.resized(diagram, size));
    form.refresh();
  }

  private void set(UnaryOperator<Diagram> change) {
    bench.edit(draft -> draft.with(change.apply(diagram())));
  }

  private Slide slide() {
    return bench.draft().slide();
  }

  private Diagram diagram() {
    return bench.draft().diagram();
  }

  private Board size() {
    return diagram().board();
  }

  private Stipulation asked() {
    return bench.draft().problem().stipulation();
  }
}
