package banjo.tsume.game;

import banjo.tsume.engine.Worlds;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Keeps a position's answers where each takes a pass over many worlds, for as long as memory
/// allows. One world's answers are quicker to work out again than to keep. Any thread may use it.
final class Memo {
  private static final Memo NONE = new Memo(null);

  private final @Nullable Map<Object, SoftReference<Object>> answers;

  private Memo(@Nullable Map<Object, SoftReference<Object>> answers) {
    this.answers = answers;
  }

  static Memo of(Worlds worlds) {
    return worlds.width() == 0 ? NONE : new Memo(new ConcurrentHashMap<>());
  }

  /// The answer to a question, which must always be worked out in the same way.
  @SuppressWarnings("unchecked")
  <T> T get(Object question, Supplier<T> work) {
    if (answers == null) {
      return work.get();
    }
    SoftReference<Object> kept = answers.get(question);
    T answer = kept == null ? null : (T) kept.get();
    if (answer == null) {
      answer = work.get();
      answers.put(question, new SoftReference<>(answer));
    }
    return answer;
  }
}
