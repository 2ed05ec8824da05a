package banjo.tsume.view.tour;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.formats.Headers;
import banjo.tsume.formats.Kifu;
import banjo.tsume.formats.Ply;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Beat;
import banjo.tsume.lessons.Frame;
import banjo.tsume.lessons.Mark;
import banjo.tsume.lessons.Remark;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.lessons.Words;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.view.play.Mode;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A lesson's position: its frames in the order of presentation.
public final class SlideScript implements Script {
  private static final Messages MESSAGES = new Messages(SlideScript.class);

  private final Slide slide;
  private final Rulebook rulebook;
  private final List<Frame> frames;
  private final Map<List<Integer>, Frame> byAddress = new HashMap<>();
  private final Map<List<Integer>, Stop> stops = new HashMap<>();

  public SlideScript(Slide slide, Rulebook rulebook) {
    this.slide = slide;
    this.rulebook = rulebook;
    frames = answered(slide).frames();
    frames.forEach(frame -> byAddress.put(frame.address(), frame));
  }

  /// A question is put in words if the author did not, and gets a step that shows the answer.
  private static Slide answered(Slide slide) {
    return switch (slide.role()) {
      case Role.Reach(var square) ->
          asking(
              slide,
              "ask.reach",
              Remark.NONE
                  .withSelect(Optional.of(square))
                  .withCaption(Translations.of(MESSAGES.get("ask.reach.answer"))),
              List.of(new Mark(square, square, Mark.Colour.BLUE)));
      case Role.IsMate _ ->
          asking(slide, "ask.mate", Remark.NONE.withShow(Set.of(Remark.Overlay.MATE)), List.of());
      case Role.Example _, Role.Solve _ -> slide;
    };
  }

  private static Slide asking(Slide slide, String question, Remark answer, List<Mark> marks) {
    Remark remark = slide.remark();
    Words caption =
        remark.caption().isEmpty() ? Translations.of(MESSAGES.get(question)) : remark.caption();
    return slide
        .with(
            remark
                .withCaption(caption)
                .withMarks(remark.marks().isEmpty() ? marks : remark.marks()))
        .withLine(
            slide.line().isEmpty() ? List.of(new Beat(Act.PAUSE).with(answer)) : slide.line());
  }

  @Override
  public Text title() {
    return slide.title().isEmpty() ? MESSAGES.get("role." + slide.role().id()) : slide.title();
  }

  @Override
  public Text credit() {
    return credit(slide);
  }

  /// Who made a position, and where it appeared.
  public static Text credit(Slide slide) {
    Slide.Credit credit = slide.credit();
    return locale ->
        Stream.of(
                credit.author(),
                credit.source(),
                credit.machineMade() ? MESSAGES.get("machineMade").in(locale) : "")
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · "));
  }

  @Override
  public Problem problem() {
    return slide.problem();
  }

  @Override
  public boolean isProblem() {
    return slide.role() instanceof Role.Solve;
  }

  @Override
  public boolean goesBack() {
    return Script.super.goesBack()
        || frames.stream().anyMatch(frame -> frame.act().orElse(Act.PAUSE) instanceof Act.TakeBack);
  }

  @Override
  public boolean isQuestion() {
    return slide.role() instanceof Role.Reach || slide.role() instanceof Role.IsMate;
  }

  @Override
  public Mode mode() {
    return isProblem() ? Mode.TURNS : Mode.FREE;
  }

  @Override
  public int size() {
    return frames.size();
  }

  @Override
  public Stop stop(int row) throws Refusal {
    if (stops.isEmpty()) {
      stops.put(
          List.of(), new Stop(slide.start(rulebook), new Stop.Still(), frames.getFirst().remark()));
    }
    var ahead = new ArrayDeque<Frame>();
    List<Integer> address = frames.get(row).address();
    for (; !stops.containsKey(address); address = Frame.before(address)) {
      ahead.push(Objects.requireNonNull(byAddress.get(address)));
    }
    Stop stop = Objects.requireNonNull(stops.get(address));
    for (Frame frame : ahead) {
      stop = next(stop, frame);
      stops.put(frame.address(), stop);
    }
    return stop;
  }

  private Stop next(Stop from, Frame frame) throws Illegal {
    Act act = frame.act().orElseThrow();
    Game ready =
        switch (act) {
          case Act.Play(var move) -> slide.readyFor(from.game(), move);
          case Act.Try(var move) -> slide.readyFor(from.game(), move);
          case Act.TakeBack _, Act.Pause _ -> from.game();
        };
    return from.then(new Stop.Deed(ready.turn(), act)).with(frame.remark());
  }

  @Override
  public int plies(int row) {
    return (int) frames.get(row).acts().stream().filter(Act::changesPosition).count();
  }

  @Override
  public int depth(int row) {
    return frames.get(row).depth();
  }

  /// A try takes a line more, for its reason.
  @Override
  public Stream<String> captions(Locale locale) {
    return frames.stream()
        .map(frame ->
            frame.remark().caption().in(locale)
                + (frame.act().orElse(Act.PAUSE) instanceof Act.Try ? "\n…" : ""));
  }

  @Override
  public Solution mainLine() {
    return slide.mainLine();
  }

  @Override
  public Kifu kifu(Locale locale) {
    Headers headers =
        Headers.NONE
            .with(Headers.TITLE, slide.title().in(locale))
            .with(Headers.AUTHOR, slide.credit().author())
            .with(Headers.SOURCE, slide.credit().source());
    Kifu kifu = Kifu.of(headers, slide.problem(), List.of());
    var plies = new HashMap<List<Integer>, Ply>();
    for (int row = 0; row < size(); row++) {
      List<Integer> address = frames.get(row).address();
      Ply ply = row == 0 ? kifu.root() : after(plies.get(Frame.before(address)), row);
      if (ply != null) {
        plies.put(address, ply);
        ply.setComment(
            (ply.comment() + "\n" + frames.get(row).remark().caption().in(locale)).strip());
      }
    }
    return kifu;
  }

  /// The ply of a row. A record has no place for a move out of turn, nor for what follows it.
  private @Nullable Ply after(@Nullable Ply earlier, int row) {
    if (earlier == null) {
      return null;
    }
    try {
      Stop stop = stop(row);
      Side turn =
          Objects.requireNonNull(stops.get(Frame.before(frames.get(row).address()))).game().turn();
      return switch (stop.arrival()) {
        case Stop.Forward(var played, _) ->
            played.before().turn() == turn
                ? earlier.merge(new Solution(List.of(played.move())))
                : null;
        case Stop.Backward(_, var back) -> earlier.merge(new Solution(List.of(back), List.of()));
        case Stop.Still _, Stop.Refused _ -> earlier;
      };
    } catch (Refusal _) {
      return null;
    }
  }

  @Override
  public Script under(Rulebook other) {
    return new SlideScript(slide, other);
  }
}
