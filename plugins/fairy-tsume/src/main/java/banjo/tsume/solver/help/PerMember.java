package banjo.tsume.solver.help;

import banjo.tsume.solver.Crew;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One tool for each member of a [Crew], made when that member first needs it.
final class PerMember<T> {
  private final List<@Nullable T> tools;
  private final Supplier<T> maker;

  PerMember(Crew crew, Supplier<T> maker) {
    tools = new ArrayList<@Nullable T>(Collections.<@Nullable T>nCopies(crew.size(), null));
    this.maker = maker;
  }

  T of(int member) {
    T tool = tools.get(member);
    if (tool == null) {
      tool = maker.get();
      tools.set(member, tool);
    }
    return tool;
  }

  /// Those that have been made. Ask between the crew's rounds.
  Stream<T> made() {
    return tools.stream().filter(Objects::nonNull);
  }

  /// Starts afresh. Call it between the crew's rounds.
  void clear() {
    Collections.fill(tools, null);
  }
}
