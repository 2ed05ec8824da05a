package banjo.tsume.authoring;

import banjo.api.fairy.About;
import banjo.api.fairy.Combination;
import banjo.api.fairy.FairyPiece;
import banjo.api.fairy.Kind;
import banjo.api.fairy.Topic;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.lessons.LessonFile;
import java.util.List;
import java.util.Optional;

/// An entry of the catalogue that a pack defines.
sealed interface PackTopic extends Topic {
  /// Its lesson, if it has one.
  Optional<Lesson> taught();

  /// The same entry with a lesson, which can be read only once the entry is known.
  PackTopic with(Lesson lesson);

  @Override
  default Optional<String> lesson() {
    return taught().map(LessonFile::write);
  }

  record Piece(About about, Kind kind, Optional<Lesson> taught) implements PackTopic, FairyPiece {
    @Override
    public PackTopic with(Lesson lesson) {
      return new Piece(about, kind, Optional.of(lesson));
    }
  }

  record Combined(About about, List<String> parts, Optional<String> board, Optional<Lesson> taught)
      implements PackTopic, Combination {
    @Override
    public PackTopic with(Lesson lesson) {
      return new Combined(about, parts, board, Optional.of(lesson));
    }
  }

  /// A lesson that defines nothing.
  record Reading(About about, Optional<Lesson> taught) implements PackTopic {
    @Override
    public PackTopic with(Lesson lesson) {
      return new Reading(about, Optional.of(lesson));
    }
  }
}
