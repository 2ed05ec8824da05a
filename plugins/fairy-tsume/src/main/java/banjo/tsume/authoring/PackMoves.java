package banjo.tsume.authoring;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.tsume.formats.Node;
import banjo.tsume.game.Rulebook;
import banjo.tsume.notation.Spelling;
import banjo.tsume.notation.Usi;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Reads how a pack's piece moves.
record PackMoves(Rulebook rulebook) {
  static final int MAX_WAYS = 200;

  private static final Messages MESSAGES = new Messages(PackMoves.class);
  private static final List<String> SORTS = List.of("leap", "ride", "hop", "like");
  private static final List<String> FIELDS =
      Spelling.words("leap ride hop like directions only lands");
  private static final Pattern OFFSET =
      Pattern.compile("\\(? ?([-+]?\\d{1,2}) ([-+]?\\d{1,2}) ?\\)?");

  List<Way> read(Node moves) throws Refusal {
    var ways = new LinkedHashSet<Way>();
    for (Node move : moves.items()) {
      if (!move.isMapping()) {
        throw move.error(MESSAGES.get("move.sort"));
      }
      ways.addAll(ways(move.only(FIELDS)));
      if (ways.size() > MAX_WAYS) {
        throw move.error(MESSAGES.get("limit.ways", MAX_WAYS));
      }
    }
    return List.copyOf(ways);
  }

  private List<Way> ways(Node move) throws Refusal {
    List<String> sorts =
        move.fields().stream().map(Node.Field::id).filter(SORTS::contains).toList();
    if (sorts.size() != 1) {
      throw move.error(MESSAGES.get("move.sort"));
    }
    String sort = sorts.getFirst();
    if (!sort.equals("hop")) {
      forbid(move, "lands", sort);
    }
    Way.Use use =
        switch (choice(move, "only", "both", "move", "capture")) {
          case "move" -> Way.Use.MOVE;
          case "capture" -> Way.Use.CAPTURE;
          default -> Way.Use.BOTH;
        };
    boolean ridesOn = choice(move, "lands", "behind", "anywhere").equals("anywhere");
    return switch (sort) {
      case "leap" -> turned(move, sort, (right, ahead) -> new Way.Leap(right, ahead, use));
      case "ride" -> turned(move, sort, (right, ahead) -> new Way.Ride(right, ahead, use));
      case "hop" -> turned(move, sort, (right, ahead) -> new Way.Hop(right, ahead, ridesOn, use));
      default -> like(move, use);
    };
  }

  private static void forbid(Node move, String field, String sort) throws Refusal {
    if (move.get(field) != null) {
      throw move.require(field).error(MESSAGES.get("move.field", field, sort));
    }
  }

  /// The value of a field, which by default is the first of the choices.
  private static String choice(Node move, String field, String... choices) throws Refusal {
    return move.withDefault(field, choices[0]).require(field).oneOf(List.of(choices), id -> id);
  }

  private static List<Way> turned(Node move, String sort, Way.Maker maker) throws Refusal {
    Node offset = move.require(sort);
    var words = new ArrayList<String>();
    for (Node word : offset.words()) {
      words.add(word.text().replace('−', '-'));
    }
    String typed = String.join(" ", words);
    Matcher match = OFFSET.matcher(typed);
    int right = match.matches() ? Integer.parseInt(match.group(1)) : Integer.MAX_VALUE;
    int ahead = match.matches() ? Integer.parseInt(match.group(2)) : Integer.MAX_VALUE;
    if (Math.max(Math.abs(right), Math.abs(ahead)) > Way.LIMIT) {
      throw offset.error(MESSAGES.get("move.offset", Spelling.excerpt(typed), Way.LIMIT));
    }
    if (right == 0 && ahead == 0 && !sort.equals("leap")) {
      throw offset.error(MESSAGES.get("move.still", sort));
    }
    // A minus sign would mean nothing in all directions, so something else was meant.
    if ((right < 0 || ahead < 0) && move.get("directions") == null) {
      throw offset.error(MESSAGES.get("move.signed"));
    }
    return switch (choice(move, "directions", "all", "mirrored", "one")) {
      case "one" -> List.of(maker.make(right, ahead));
      case "mirrored" -> List.of(maker.make(right, ahead), maker.make(-right, ahead));
      default -> Way.all(right, ahead, maker);
    };
  }

  private List<Way> like(Node move, Way.Use use) throws Refusal {
    forbid(move, "directions", "like");
    var ways = new ArrayList<Way>();
    for (Node word : move.require("like").words()) {
      for (Way way : word.read(this::kind).ways()) {
        narrowed(way, use, word).ifPresent(ways::add);
      }
    }
    return ways;
  }

  /// A kind by its id or its symbol. An English name would be ambiguous: "knight" is one kind's
  /// name and another's id.
  private Kind kind(String typed) throws Refusal {
    Optional<Kind> found = rulebook.kind(Usi.kind(typed)).or(() -> spelled(typed, Kind::symbol));
    if (found.isPresent()) {
      return found.get();
    }
    Optional<Kind> named = spelled(typed, kind -> kind.name().in(Locale.ENGLISH));
    if (named.isPresent()) {
      throw new Refusal(MESSAGES.get("move.byId", named.get().name(), named.get().id()));
    }
    if (rulebook.pluginFor(typed).isPresent()) {
      throw rulebook.missing(typed);
    }
    List<String> ids = rulebook.kinds().stream().map(Kind::id).toList();
    throw new Refusal(Spelling.unknown(MESSAGES.get("what.piece"), typed, ids));
  }

  private Optional<Kind> spelled(String typed, Function<Kind, String> spelling) {
    return rulebook.kinds().stream()
        .filter(kind -> Spelling.id(spelling.apply(kind)).equals(Spelling.id(typed)))
        .findFirst();
  }

  /// What is left of another kind's way when it serves for one use only.
  private static Optional<Way> narrowed(Way way, Way.Use use, Node kind) throws Refusal {
    return switch (way) {
      case Way.Leap(int right, int ahead, Way.Use own) ->
          both(own, use).map(left -> new Way.Leap(right, ahead, left));
      case Way.Ride(int right, int ahead, Way.Use own) ->
          both(own, use).map(left -> new Way.Ride(right, ahead, left));
      case Way.Hop(int right, int ahead, boolean ridesOn, Way.Use own) ->
          both(own, use).map(left -> new Way.Hop(right, ahead, ridesOn, left));
      case Way.Computed _, Way.Borrowed _ ->
          throw kind.error(MESSAGES.get("move.computed", kind.text()));
    };
  }

  private static Optional<Way.Use> both(Way.Use one, Way.Use other) {
    return one == Way.Use.BOTH
        ? Optional.of(other)
        : Optional.of(one).filter(_ -> other == Way.Use.BOTH || other == one);
  }
}
