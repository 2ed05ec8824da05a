package sun.security.action;

import java.security.PrivilegedAction;

/// Caciocavallo calls this class, which Java 25 no longer has.
public record GetPropertyAction(String key, String otherwise) implements PrivilegedAction<String> {
  public GetPropertyAction(String key) {
    this(key, null);
  }

  @Override
  public String run() {
    return System.getProperty(key, otherwise);
  }
}
