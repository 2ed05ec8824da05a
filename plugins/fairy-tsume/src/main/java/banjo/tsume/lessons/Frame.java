package banjo.tsume.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// One step of a slide, as it is presented.
///
/// @param acts all that leads here from the diagram, which has none
/// @param address where its beat is: its index in the main line, then for each variation entered
///   the index of the variation and the index in it. The diagram's is empty.
/// @param played how many moves have been played forwards
public record Frame(List<Act> acts, Remark remark, List<Integer> address, int played) {
  /// What happens in this step; nothing for the diagram.
  public Optional<Act> act() {
    return acts.isEmpty() ? Optional.empty() : Optional.of(acts.getLast());
  }

  /// How many variations deep it lies; 0 in the main line.
  public int depth() {
    return address.size() / 2;
  }

  /// Whether it is the first step of a variation, where play jumps back.
  public boolean opensVariation() {
    return depth() > 0 && address.getLast() == 0;
  }

  /// The address of the step that is played just before the one at this address.
  public static List<Integer> before(List<Integer> address) {
    int last = address.size() - 1;
    if (address.getLast() > 0) {
      return plus(address.subList(0, last), address.getLast() - 1);
    }
    return last == 0 ? List.of() : before(address.subList(0, last - 1));
  }

  /// The step at an address, without a walk through all the others.
  public static Frame at(Slide slide, List<Integer> address) {
    var acts = new ArrayList<Act>();
    Remark remark = slide.remark();
    List<Beat> line = slide.line();
    for (int i = 0; i < address.size(); i += 2) {
      Beat beat = line.get(address.get(i));
      line.subList(0, address.get(i)).forEach(earlier -> acts.add(earlier.act()));
      if (i + 1 < address.size()) {
        line = beat.variations().get(address.get(i + 1));
      } else {
        acts.add(beat.act());
        remark = beat.remark();
      }
    }
    int played = (int) acts.stream().filter(Act.Play.class::isInstance).count();
    return new Frame(List.copyOf(acts), remark, address, played);
  }

  static List<Frame> all(Slide slide) {
    var frames = new ArrayList<Frame>();
    frames.add(new Frame(List.of(), slide.remark(), List.of(), 0));
    walk(slide.line(), List.of(), List.of(), frames);
    return frames;
  }

  private static void walk(List<Beat> line, List<Act> before, List<Integer> at, List<Frame> out) {
    List<Act> acts = Stream.concat(before.stream(), line.stream().map(Beat::act)).toList();
    int played = (int) before.stream().filter(Act.Play.class::isInstance).count();
    for (int i = 0; i < line.size(); i++) {
      played += line.get(i).act() instanceof Act.Play ? 1 : 0;
      out.add(
          new Frame(
              acts.subList(0, before.size() + i + 1), line.get(i).remark(), plus(at, i), played));
    }
    for (int i = 0; i < line.size(); i++) {
      List<List<Beat>> variations = line.get(i).variations();
      for (int v = 0; v < variations.size(); v++) {
        walk(variations.get(v), acts.subList(0, before.size() + i), plus(plus(at, i), v), out);
      }
    }
  }

  private static List<Integer> plus(List<Integer> address, int index) {
    Integer[] longer = address.toArray(new Integer[address.size() + 1]);
    longer[address.size()] = index;
    return List.of(longer);
  }
}
