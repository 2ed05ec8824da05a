package banjo.tsume.classroom.edit;

import banjo.tsume.model.Piece;
import banjo.tsume.model.Unseen;

/// Something that can be picked up in the editor.
sealed interface Thing {
  record Man(Piece piece) implements Thing {}

  record Ghost(Unseen piece) implements Thing {}

  record Stone() implements Thing {}

  record NoDrop() implements Thing {}
}
