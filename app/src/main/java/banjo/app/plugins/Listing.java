package banjo.app.plugins;

import banjo.api.text.Text;
import java.nio.file.Path;
import java.util.Optional;

/// One plugin or pack, and how it stands.
///
/// @param bundled whether it comes with Banjo, so that it can be disabled but not removed
/// @param reason why it is not running
public record Listing(
    Descriptor descriptor, Path file, boolean bundled, State state, Optional<Text> reason) {

  /// Whether a plugin's extensions are on offer.
  public enum State {
    /// They are.
    RUNNING,
    /// The user switched it off, or it crashed or hung a start.
    DISABLED,
    /// Something is wrong with it.
    FAILED
  }

  /// The plugin's id.
  public String id() {
    return descriptor.id();
  }

  /// Whether its extensions are on offer.
  public boolean running() {
    return state == State.RUNNING;
  }

  /// Whether it is a pack, which holds no code.
  public boolean pack() {
    return Shelf.isPack(file);
  }

  Listing stopped(State newState, Text why) {
    return new Listing(descriptor, file, bundled, newState, Optional.of(why));
  }
}
