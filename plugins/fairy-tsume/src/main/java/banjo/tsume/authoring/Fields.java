package banjo.tsume.authoring;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/// Notices when a rule writes to its own fields. Its answers may be right all the same, until the
/// solver calls it from two threads at once.
final class Fields {
  private final Object owner;
  private final List<Field> fields = new ArrayList<>();

  Fields(Object owner) {
    this.owner = owner;
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        // A coverage tool adds a synthetic field, and writes to it.
        if (!field.isSynthetic() && !(owner instanceof PackTopic) && field.trySetAccessible()) {
          fields.add(field);
        }
      }
    }
  }

  Snapshot snapshot() {
    return new Snapshot();
  }

  /// The fields as they were at one time.
  final class Snapshot {
    private final int[] digests = fields.stream().mapToInt(Fields.this::digest).toArray();

    /// A field that has changed since, with its class.
    Optional<String> changedField() {
      return IntStream.range(0, digests.length)
          .filter(i -> digests[i] != digest(fields.get(i)))
          .mapToObj(fields::get)
          .map(field -> field.getDeclaringClass().getSimpleName() + "." + field.getName())
          .findFirst();
    }
  }

  private int digest(Field field) {
    try {
      Object value = field.get(owner);
      boolean hashedByIdentity =
          value instanceof Number
              || value instanceof CharSequence
              || value instanceof AtomicBoolean
              || value instanceof AtomicReference;
      return Arrays.deepHashCode(new Object[] {hashedByIdentity ? String.valueOf(value) : value});
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
