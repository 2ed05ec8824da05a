package banjo.tsume.game;

import banjo.api.text.Text;
import banjo.tsume.model.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Why a move is illegal, or a diagram invalid.
///
/// @param squares the squares to mark; the first is the one most concerned
/// @param rule the id of the rule behind it, or null for a ground rule
public record Reason(Text text, List<Square> squares, @Nullable String rule) {
  public Reason {
    squares = List.copyOf(squares);
  }
}
