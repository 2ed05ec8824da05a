package banjo.tsume.game;

import banjo.api.text.Refusal;
import java.util.List;
import java.util.stream.Collectors;

/// An illegal move or an invalid diagram, with every reason.
public final class Illegal extends Refusal {
  private final transient List<Reason> reasons;

  Illegal(List<Reason> reasons) {
    super(
        locale -> reasons.stream().map(r -> r.text().in(locale)).collect(Collectors.joining(" ")));
    this.reasons = List.copyOf(reasons);
  }

  Illegal(Reason reason) {
    this(List.of(reason));
  }

  public List<Reason> reasons() {
    return reasons;
  }
}
