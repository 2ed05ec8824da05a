package banjo.tsume.lessons;

import java.util.List;

/// One step in a line of play.
///
/// @param variations lines that are played instead of this step, none of them empty
public record Beat(Act act, Remark remark, List<List<Beat>> variations) {
  public Beat {
    variations = variations.stream().filter(line -> !line.isEmpty()).map(List::copyOf).toList();
  }

  /// A step with no remark and no variation.
  public Beat(Act act) {
    this(act, Remark.NONE, List.of());
  }

  public Beat with(Remark remark) {
    return new Beat(act, remark, variations);
  }

  public Beat withVariations(List<List<Beat>> variations) {
    return new Beat(act, remark, variations);
  }
}
