package banjo.tsume.view.records;

/// A record in a collection.
///
/// @param name that of its file, for a record with no title
/// @param index all by which it can be found
record Listing(Kifu kifu, String name, String index) {
  private static final Messages MESSAGES = new Messages(Listing.class);

  static Listing of(Kifu kifu, String name, Rulebook rulebook) {
    Problem problem = kifu.problem();
    Stream<String> asked = RecordScript.isProblem(problem) ? Query.translations(Stipulations.text(problem, rulebook)) : Stream.empty();
    Stream<String> rules =
        Stream.concat(problem.stipulation().rules().stream(), Stream.of(problem.stipulation().goal().id()))
            .flatMap(id -> rulebook.entry(id).stream())
            .flatMap(entry -> entry.about().aliases().stream());
    return new Listing(
        kifu, name, Query.index(Stream.of(Stream.of(name), kifu.headers().all().values().stream(), asked, rules).flatMap(words -> words)));
  }

  String title() {
    return kifu.headers().title().isEmpty() ? name : kifu.headers().title();
  }

  /// What is asked, or how long the game is.
  Text kind(Rulebook rulebook) {
    if (RecordScript.isProblem(kifu.problem())) {
      return Stipulations.text(kifu.problem(), rulebook);
    }
    int moves = kifu.end().number();
    return moves == 0 ? MESSAGES.get("position") : MESSAGES.get("game", moves);
  }

  /// The position for a thumbnail. Games all start alike, so a game shows how it ended.
  Diagram cover(Rulebook rulebook) {
    try {
      RecordScript script = script(rulebook);
      return script.isProblem() ? kifu.problem().diagram() : script.stop(script.size() - 1).game().diagram();
    } catch (Refusal _) {
      return kifu.problem().diagram();
    }
  }

  RecordScript script(Rulebook rulebook) {
    return new RecordScript(kifu, name, rulebook);
  }
}
