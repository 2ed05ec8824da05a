package banjo.tsume.classroom.edit;

/// What an editor makes.
enum Product {
  LESSON,
  POSITION
}
