package banjo.api.variant;

import banjo.api.scene.Scene;
import org.pf4j.ExtensionPoint;

/// A game or viewer, shown as a card on the home screen. Its name, summary and file extensions
/// stand in the jar's descriptor, `META-INF/banjo.properties`.
public interface Variant extends ExtensionPoint {
  /// The id under which the descriptor lists it.
  String id();

  /// The picture on its card. It may be asked for on any thread.
  Scene thumbnail(Host host);

  /// Starts a visit at the variant's first screen.
  Session start(Stage stage);
}
