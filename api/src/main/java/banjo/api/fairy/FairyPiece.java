package banjo.api.fairy;

/// A rule that adds a kind of piece. A problem uses it by placing the piece.
public interface FairyPiece extends Rule {
  /// The kind, always the same object. Its id is that of the rule.
  Kind kind();
}
