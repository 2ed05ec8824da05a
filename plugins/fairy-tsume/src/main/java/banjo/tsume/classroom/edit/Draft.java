package banjo.tsume.classroom.edit;

import banjo.api.fairy.Side;
import banjo.tsume.classroom.compose.Theme;
import banjo.tsume.lessons.Act;
import banjo.tsume.lessons.Beat;
import banjo.tsume.lessons.Frame;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import banjo.tsume.lessons.Remark;
import banjo.tsume.lessons.Role;
import banjo.tsume.lessons.Slide;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.model.Stipulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/// A lesson being edited, and the place in it that is in view. It always has a position.
///
/// @param address the step in view, as in [Frame#address]
record Draft(Lesson lesson, int index, List<Integer> address) {
  Draft(Lesson lesson) {
    this(lesson, 0, List.of());
  }

  Slide slide() {
    return lesson.slides().get(index);
  }

  Problem problem() {
    return slide().problem();
  }

  Diagram diagram() {
    return problem().diagram();
  }

  Frame frame() {
    return Frame.at(slide(), address);
  }

  Draft at(int index) {
    return new Draft(lesson, index, List.of());
  }

  Draft at(List<Integer> address) {
    return new Draft(lesson, index, address);
  }

  Draft with(Lesson lesson) {
    return new Draft(lesson, index, address);
  }

  Draft with(Slide slide) {
    return withSlides(slides -> slides.set(index, slide));
  }

  Draft with(Problem problem) {
    return with(slide().with(problem));
  }

  /// Changes the diagram. A question about a piece follows that piece, and goes with it.
  Draft with(Diagram diagram) {
    Role role = slide().role();
    if (role instanceof Role.Reach(var square) && !diagram.pieces().containsKey(square)) {
      role =
          diagram.pieces().keySet().stream()
              .filter(at -> !Objects.equals(diagram.pieces().get(at), diagram().pieces().get(at)))
              .findFirst()
              .<Role>map(Role.Reach::new)
              .orElse(Role.EXAMPLE);
    }
    Slide changed = slide().with(role).with(problem().with(diagram));
    return with(diagram.board().equals(diagram().board()) ? changed : changed.withinBoard());
  }

  /// Changes what is asked. The turn follows a new goal or length.
  Draft asking(Stipulation asked) {
    boolean follows = asked.defaultTurn() != problem().stipulation().defaultTurn();
    return with(new Problem(follows ? diagram().withTurn(asked.defaultTurn()) : diagram(), asked));
  }

  /// Gives the position another role, and what that role usually asks.
  Draft recast(Role role) {
    Draft recast = with(slide().with(role));
    if (role.id().equals(slide().role().id())) {
      return recast;
    }
    Stipulation usual = role instanceof Role.Solve ? Theme.PLAIN.asked() : Stipulation.GAME;
    Side turn = role instanceof Role.IsMate ? Side.DEFENDER : usual.defaultTurn();
    return recast.with(
        new Problem(diagram().withTurn(turn), usual.withRules(problem().stipulation().rules())));
  }

  /// Makes a solution the main line. What was there stays, as variations where it differs.
  Draft solvedBy(Solution solution) {
    Draft draft = at(List.of());
    for (Act act : Act.of(solution)) {
      draft = draft.playing(act).promotingVariation();
    }
    return draft.at(List.of());
  }

  /// Puts a position after the one in view, and goes to it.
  Draft adding(Slide slide) {
    return withSlides(slides -> slides.add(index + 1, slide)).at(index + 1);
  }

  Draft withoutSlide() {
    int last = lesson.slides().size() - 1;
    return last == 0 ? this : withSlides(all -> all.remove(index)).at(Math.min(index, last - 1));
  }

  /// Moves the position in view to another place in the order.
  Draft movedTo(int place) {
    int to = Math.clamp(place, 0, lesson.slides().size() - 1);
    return new Draft(withSlides(all -> all.add(to, all.remove(index))).lesson, to, address);
  }

  /// Changes what is said about the step in view.
  Draft remarking(UnaryOperator<Remark> change) {
    if (address.isEmpty()) {
      return with(slide().with(change.apply(slide().remark())));
    }
    Remark remark = change.apply(frame().remark());
    return editing(address, line -> line.set(place(), line.get(place()).with(remark)));
  }

  /// Goes one step on. A move that is already there is followed, and another starts a variation.
  /// Steps that leave the position as it is are put in between.
  Draft playing(Act act) {
    int next = place() + 1;
    List<Integer> target = sibling(next);
    List<Beat> line = lineAt(target);
    if (next == line.size() || !act.changesPosition()) {
      return editing(target, beats -> beats.add(next, new Beat(act))).at(target);
    }
    Beat rival = line.get(next);
    if (rival.act().equals(act)) {
      return at(target);
    }
    List<List<Beat>> variations = rival.variations();
    int known = variations.stream().map(v -> v.getFirst().act()).toList().indexOf(act);
    if (known >= 0) {
      return at(joined(target, List.of(known, 0)));
    }
    if (target.size() / 2 >= LessonFile.MAX_DEPTH) {
      return this;
    }
    Beat forked = rival.withVariations(joined(variations, List.of(List.of(new Beat(act)))));
    return editing(target, beats -> beats.set(next, forked))
        .at(joined(target, List.of(variations.size(), 0)));
  }

  /// Removes the step in view and, if it is a move, the play that depends on it. A variation of the
  /// step takes its place.
  Draft withoutStep() {
    if (address.isEmpty()) {
      return with(slide().withLine(List.of()));
    }
    int place = place();
    Beat beat = lineAt(address).get(place);
    boolean moves = beat.act().changesPosition();
    Draft cut =
        editing(
            address,
            line -> {
              List<Beat> after = List.copyOf(line.subList(place + 1, line.size()));
              line.subList(place, line.size()).clear();
              line.addAll(merged(joined(List.of(moves ? List.of() : after), beat.variations())));
            });
    return cut.at(Frame.before(address));
  }

  /// Exchanges the variation in view with the line that it leaves.
  Draft promotingVariation() {
    if (address.size() < 3) {
      return this;
    }
    List<Integer> fork = address.subList(0, address.size() - 2);
    int place = fork.getLast();
    return editing(
            fork,
            line -> {
              var lines = new ArrayList<>(line.get(place).variations());
              line.set(place, line.get(place).withVariations(List.of()));
              lines.addFirst(List.copyOf(line.subList(place, line.size())));
              Collections.swap(lines, 0, 1 + address.get(fork.size()));
              line.subList(place, line.size()).clear();
              line.addAll(merged(lines));
            })
        .at(at(fork).sibling(place + place()));
  }

  /// The first line that is not empty, with the others as variations of its first step.
  private static List<Beat> merged(List<List<Beat>> lines) {
    List<List<Beat>> real = lines.stream().filter(line -> !line.isEmpty()).toList();
    if (real.isEmpty()) {
      return List.of();
    }
    var main = new ArrayList<>(real.getFirst());
    Beat first = main.getFirst();
    main.set(0, first.withVariations(joined(first.variations(), real.subList(1, real.size()))));
    return List.copyOf(main);
  }

  private int place() {
    return address.isEmpty() ? -1 : address.getLast();
  }

  private List<Integer> sibling(int place) {
    return joined(address.subList(0, Math.max(0, address.size() - 1)), List.of(place));
  }

  private List<Beat> lineAt(List<Integer> address) {
    List<Beat> line = slide().line();
    for (int i = 0; i + 1 < address.size(); i += 2) {
      line = line.get(address.get(i)).variations().get(address.get(i + 1));
    }
    return line;
  }

  private Draft editing(List<Integer> address, Consumer<List<Beat>> change) {
    return with(slide().withLine(edited(slide().line(), address, change)));
  }

  private static List<Beat> edited(
      List<Beat> line, List<Integer> address, Consumer<List<Beat>> change) {
    var beats = new ArrayList<>(line);
    if (address.size() == 1) {
      change.accept(beats);
      return beats;
    }
    Beat fork = beats.get(address.getFirst());
    var variations = new ArrayList<>(fork.variations());
    int which = address.get(1);
    variations.set(
        which, edited(variations.get(which), address.subList(2, address.size()), change));
    beats.set(address.getFirst(), fork.withVariations(variations));
    return beats;
  }

  private Draft withSlides(Consumer<List<Slide>> change) {
    var slides = new ArrayList<>(lesson.slides());
    change.accept(slides);
    return with(lesson.withSlides(slides));
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
