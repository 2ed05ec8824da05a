package banjo.api.fairy;

import java.util.List;
import org.pf4j.ExtensionPoint;

/// Offers many entries at once, for those that have no class of their own.
public interface Catalogue extends ExtensionPoint {
  /// The entries. Any that is a [Rule] can be named in a problem.
  List<Topic> topics();
}
