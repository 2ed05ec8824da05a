package banjo.alkkagi.view;

import banjo.api.scene.Point;
import banjo.api.variant.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/// The player's own formations for one number of stones. They are one setting, whose key carries
/// the format's version: formations split by `;`, each a list of x and y split by spaces.
record SavedFormations(Host host, int count) {
  static final int MOST = 6;

  private static final String NUMBER = "[01]\\.\\d{1,20}";

  List<List<Point>> all() {
    var formations = new ArrayList<List<Point>>();
    for (String entry : host.setting(key()).orElse("").split(";", -1)) {
      String[] numbers = entry.split(" ", -1);
      if (numbers.length == 2 * count
          && List.of(numbers).stream().allMatch(n -> n.matches(NUMBER))) {
        var places = new ArrayList<Point>();
        for (int i = 0; i < numbers.length; i += 2) {
          places.add(new Point(Double.parseDouble(numbers[i]), Double.parseDouble(numbers[i + 1])));
        }
        formations.add(places);
      }
    }
    return formations;
  }

  void add(List<Point> formation) {
    var formations = new ArrayList<>(all());
    formations.add(formation);
    store(formations);
  }

  void remove(int index) {
    var formations = new ArrayList<>(all());
    formations.remove(index);
    store(formations);
  }

  private void store(List<List<Point>> formations) {
    host.store(
        key(), formations.stream().map(SavedFormations::text).collect(Collectors.joining(";")));
  }

  private static String text(List<Point> formation) {
    return formation.stream()
        .map(place -> String.format(Locale.ROOT, "%.9f %.9f", place.x(), place.y()))
        .collect(Collectors.joining(" "));
  }

  private String key() {
    return "formations.v1." + count;
  }
}
