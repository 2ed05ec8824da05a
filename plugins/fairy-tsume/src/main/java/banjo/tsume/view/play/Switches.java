package banjo.tsume.view.play;

import banjo.api.variant.Host;
import banjo.tsume.view.board.Look;
import java.util.Arrays;

/// What the user has chosen to see. Faces, coordinates and notation survive a restart.
public final class Switches {
  /// Whose reach is shaded.
  public enum Reach {
    NONE,
    /// That of the selected piece, or of the one under the pointer.
    PIECE,
    ATTACKER,
    DEFENDER
  }

  private final Host host;
  private Look.Faces faces;
  private boolean coordinates;
  private boolean flipped;
  private Reach reach = Reach.NONE;
  private boolean compare;

  public Switches(Host host) {
    this.host = host;
    String stored = host.setting("faces").orElse("");
    faces =
        Arrays.stream(Look.Faces.values())
            .filter(value -> value.name().equals(stored))
            .findFirst()
            .orElse(Look.Faces.KANJI);
    coordinates = host.setting("coordinates").map(Boolean::parseBoolean).orElse(true);
  }

  public Look look() {
    return new Look(Look.Form.FULL, faces, flipped, coordinates, host.locale());
  }

  public void setFaces(Look.Faces faces) {
    this.faces = faces;
    host.store("faces", faces.name());
  }

  public void setCoordinates(boolean coordinates) {
    this.coordinates = coordinates;
    host.store("coordinates", Boolean.toString(coordinates));
  }

  public void setFlipped(boolean flipped) {
    this.flipped = flipped;
  }

  public Reach reach() {
    return reach;
  }

  public void setReach(Reach reach) {
    this.reach = reach;
  }

  /// Whether moves are compared with those of ordinary shogi.
  public boolean compare() {
    return compare;
  }

  public void setCompare(boolean compare) {
    this.compare = compare;
  }

  /// Whether moves are written in Japanese notation. Until the user chooses, the language decides.
  public boolean japanese() {
    return host.setting("notation").orElse(host.locale().getLanguage()).equals("ja");
  }

  public void setJapanese(boolean japanese) {
    host.store("notation", japanese ? "ja" : "western");
  }
}
