package banjo.tsume.view.tour;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Stage;
import banjo.tsume.formats.Kifu;
import banjo.tsume.formats.Ply;
import banjo.tsume.game.Game;
import banjo.tsume.game.Illegal;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Remark;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Solution;
import banjo.tsume.view.play.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A record: the rows are one line through its tree of variations.
public final class RecordScript implements Script {
  private static final Messages MESSAGES = new Messages(RecordScript.class);

  private static final int LONG = 2_000;

  private final Kifu kifu;
  private final String name;
  private final Rulebook rulebook;
  private final List<Ply> line;
  private @Nullable Stops played;
  private int edition;

  public RecordScript(Kifu kifu, String name, Rulebook rulebook) {
    this(
        kifu,
        name,
        rulebook,
        Stream.concat(Stream.of(kifu.root()), kifu.root().mainLine().stream()).toList());
  }

  private RecordScript(Kifu kifu, String name, Rulebook rulebook, List<Ply> line) {
    this.kifu = kifu;
    this.name = name;
    this.rulebook = rulebook;
    this.line = new ArrayList<>(line);
  }

  /// Plays a long line through in the background, so that any row is then reached at once.
  public void rehearse(Stage stage) {
    if (size() > LONG) {
      Ply last = line.getLast();
      var _ = stage.background(() -> playedTo(last), stops -> stops.ifPresent(all -> played = all));
    }
  }

  private Optional<Stops> playedTo(Ply last) {
    try {
      Stops stops = start();
      stops.at(last);
      return Optional.of(stops);
    } catch (Refusal _) {
      // The row that cannot be reached says why when it is shown.
      return Optional.empty();
    }
  }

  private Stops start() throws Refusal {
    return new Stops(kifu.root(), Game.lenient(problem(), rulebook));
  }

  @Override
  public Text title() {
    return name.isEmpty() ? MESSAGES.get("untitled") : Text.of(name);
  }

  @Override
  public Text credit() {
    return Text.of(
        Stream.of(
                player("☗ ", "先手", "下手"),
                player("☖ ", "後手", "上手"),
                kifu.headers().author(),
                kifu.headers().source())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · ")));
  }

  private String player(String mark, String even, String handicap) {
    String player = kifu.headers().get(even) + kifu.headers().get(handicap);
    return player.isEmpty() ? "" : mark + player;
  }

  @Override
  public Problem problem() {
    return kifu.problem();
  }

  @Override
  public boolean isProblem() {
    return isProblem(problem());
  }

  /// Whether a record with this start is a problem, and not a game.
  public static boolean isProblem(Problem problem) {
    return problem.stipulation().mustCheck() || problem.stipulation().plies().isPresent();
  }

  @Override
  public boolean namesAttacker() {
    return kifu.sort() == Kifu.Sort.PROBLEM;
  }

  @Override
  public Mode mode() {
    return Mode.TURNS;
  }

  @Override
  public int size() {
    return line.size();
  }

  @Override
  public Stop stop(int row) throws Refusal {
    if (played == null) {
      played = start();
    }
    Ply ply = line.get(row);
    Stop stop = played.at(ply);
    if (ply.ending().isEmpty() && ply.fault().isEmpty() && ply.bookmark().isEmpty()) {
      return stop;
    }
    Text caption =
        locale ->
            Stream.of(
                    ply.fault().map(fault -> fault.in(locale)).orElse(""),
                    ply.bookmark(),
                    ply.comment(),
                    ply.ending().map(ending -> ending.text().in(locale)).orElse(""))
                .filter(part -> !part.isBlank())
                .collect(Collectors.joining("\n"));
    return new Stop(stop.game(), stop.arrival(), Remark.NONE.withCaption(Translations.of(caption)));
  }

  @Override
  public int plies(int row) {
    return row;
  }

  @Override
  public List<Stop> branches(int row) {
    var stops = new ArrayList<Stop>();
    if (row > 0 && played != null && line.get(row - 1).children().size() > 1) {
      for (Ply sibling : line.get(row - 1).children()) {
        try {
          stops.add(played.at(sibling));
        } catch (Illegal _) {
          return List.of();
        }
      }
    }
    return List.copyOf(stops);
  }

  @Override
  public void follow(int row, int branch) {
    Ply chosen = line.get(row - 1).children().get(branch);
    line.subList(row, line.size()).clear();
    line.add(chosen);
    line.addAll(chosen.mainLine());
    edition++;
  }

  @Override
  public int edition() {
    return edition;
  }

  @Override
  public Stream<String> captions(Locale locale) {
    return line.stream().map(Ply::comment);
  }

  @Override
  public Solution mainLine() {
    return kifu.mainLine();
  }

  @Override
  public Kifu kifu(Locale locale) {
    return kifu;
  }

  @Override
  public Script under(Rulebook other) {
    return new RecordScript(kifu, name, other, line);
  }
}
