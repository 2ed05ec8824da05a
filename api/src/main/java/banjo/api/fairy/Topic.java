package banjo.api.fairy;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/// An entry of the catalogue: a [Rule], or something built into the engine, such as a goal.
public interface Topic {
  /// Its names.
  About about();

  /// The text of its lesson. By default that is the resource `ID.lesson` beside the class.
  default Optional<String> lesson() {
    try (InputStream in = getClass().getResourceAsStream(about().id() + ".lesson")) {
      return in == null
          ? Optional.empty()
          : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
