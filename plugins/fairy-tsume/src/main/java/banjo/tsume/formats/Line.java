package banjo.tsume.formats;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// The main line of a tree, or one variation, as far as its main continuations go.
///
/// @param from the ply before its first
/// @param first its first ply, or null if play only ends at `from`
record Line(Ply from, @Nullable Ply first) {
  static Line main(Ply root) {
    return new Line(root, root.next().orElse(null));
  }

  /// The main line and then every variation, in KIF's order: the latest branch first.
  static List<Line> all(Ply root) {
    var lines = new ArrayList<Line>();
    var waiting = new ArrayDeque<>(List.of(main(root)));
    while (!waiting.isEmpty()) {
      Line line = waiting.pop();
      if (lines.isEmpty()) {
        variations(root).reversed().forEach(waiting::push);
      }
      lines.add(line);
      line.plies().forEach(ply -> variations(ply).reversed().forEach(waiting::push));
    }
    return lines;
  }

  /// What else than the main continuation can follow a ply.
  static List<Line> variations(Ply ply) {
    boolean goesOn = ply.next().isPresent();
    var lines = new ArrayList<Line>();
    for (int i = goesOn ? 1 : 0; i < ply.children().size(); i++) {
      lines.add(new Line(ply, ply.children().get(i)));
    }
    if (goesOn && ply.ending().isPresent()) {
      lines.add(new Line(ply, null));
    }
    return lines;
  }

  /// Whether a variation stands in for this ply.
  static boolean hasLaterSibling(Ply ply) {
    Ply parent = ply.parent();
    return parent != null && !parent.children().getLast().equals(ply);
  }

  List<Ply> plies() {
    var plies = new ArrayList<Ply>();
    if (first != null) {
      plies.add(first);
      plies.addAll(first.mainLine());
    }
    return plies;
  }

  Ply last() {
    return first == null ? from : plies().getLast();
  }

  Optional<Ending> ending() {
    return last().ending();
  }
}
