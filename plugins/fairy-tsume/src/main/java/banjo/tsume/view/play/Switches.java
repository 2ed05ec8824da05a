package banjo.tsume.view.play;

import banjo.api.variant.Host;
import banjo.tsume.notation.Notation;
import banjo.tsume.view.board.Look;
import java.util.Arrays;

/// What the user has chosen to see. Faces, coordinates, notation and the side list survive a
/// restart.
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
  private final Runnable listener;
  private boolean flipped;
  private Reach reach = Reach.NONE;
  private boolean compare;
  private boolean mate;

  /// Switches that tell a listener of each change as it begins. The listener looks later.
  public Switches(Host host, Runnable listener) {
    this.host = host;
    this.listener = listener;
  }

  public Look look() {
    Look.Faces faces = stored("faces", Look.Faces.values(), Look.Faces.KANJI);
    return new Look(Look.Form.FULL, faces, flipped, isOn("coordinates"), false, host.locale());
  }

  public void setFaces(Look.Faces faces) {
    store("faces", faces);
  }

  public void setCoordinates(boolean coordinates) {
    store("coordinates", coordinates);
  }

  public void flip() {
    flipped = changed(flipped, !flipped);
  }

  public Reach reach() {
    return reach;
  }

  public void setReach(Reach reach) {
    this.reach = changed(this.reach, reach);
  }

  /// Whether moves are compared with those of ordinary shogi.
  public boolean compare() {
    return compare;
  }

  public void setCompare(boolean compare) {
    this.compare = changed(this.compare, compare);
  }

  /// Whether the board shows why the position is mate, or is not.
  public boolean mate() {
    return mate;
  }

  public void setMate(boolean mate) {
    this.mate = changed(this.mate, mate);
  }

  /// How moves are written. Until the user chooses, the language decides.
  public Notation notation() {
    return stored("notation", Notation.values(), Notation.of(host.locale()));
  }

  public void setNotation(Notation notation) {
    store("notation", notation);
  }

  /// Whether the list of rules or of problems stands beside the board.
  public boolean sideList() {
    return isOn("sideList");
  }

  public void setSideList(boolean shown) {
    store("sideList", shown);
  }

  private <T> T changed(T old, T now) {
    if (!old.equals(now)) {
      listener.run();
    }
    return now;
  }

  private boolean isOn(String key) {
    return host.setting(key).map(Boolean::parseBoolean).orElse(true);
  }

  private <E extends Enum<E>> E stored(String key, E[] values, E usual) {
    String name = host.setting(key).orElse("");
    return Arrays.stream(values)
        .filter(value -> value.name().equals(name))
        .findFirst()
        .orElse(usual);
  }

  private void store(String key, Object value) {
    host.store(key, value.toString());
    listener.run();
  }
}
