package banjo.app.plugins;

import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.pf4j.ExtensionPoint;

/// Starts and stops jars, and turns whatever goes wrong on the way into a refusal.
final class Starter {
  private static final Messages MESSAGES = new Messages(Starter.class);

  private final SequencedMap<String, LoadedJar> started = new LinkedHashMap<>();
  private final Optional<Shelf> shelf;
  private final BiConsumer<String, Throwable> blame;

  /// @param shelf where a crash or a hang is recorded; none in a trial, which must not disable the
  ///   version that is installed
  Starter(Optional<Shelf> shelf, BiConsumer<String, Throwable> blame) {
    this.shelf = shelf;
    this.blame = blame;
  }

  Optional<LoadedJar> started(String plugin) {
    return Optional.ofNullable(started.get(plugin));
  }

  /// A stranger's jar is looked through first, and all of its extensions are made under guard.
  LoadedJar start(Jar jar, boolean bundled, Map<String, LoadedJar> dependencies) throws Refusal {
    if (!bundled) {
      jar.requireSoundClasses();
    }
    var loaded = new LoadedJar(jar, dependencies);
    started.put(jar.id(), loaded);
    guarded(
        jar.id(),
        bundled,
        () -> {
          loaded.start();
          return bundled ? List.of() : loaded.extensions(ExtensionPoint.class);
        });
    return loaded;
  }

  /// Runs a plugin's code. Bundled plugins are spared the guard: a kill at the wrong moment must
  /// not switch off a part of Banjo itself.
  <T> T guarded(String plugin, boolean bundled, Callable<T> work) throws Refusal {
    Optional<Runnable> mark = shelf.filter(_ -> !bundled).map(s -> new StartGuard(s).mark(plugin));
    try {
      return bundled ? work.call() : StartGuard.inTime(work);
    } catch (TimeoutException _) {
      if (shelf.isPresent()) {
        shelf.get().disable(plugin, Shelf.Cause.HANG);
      }
      throw new Refusal(MESSAGES.get("start.hung", StartGuard.SECONDS));
    } catch (Exception | LinkageError fault) {
      Throwable cause = fault instanceof ExecutionException e ? Faults.causes(e).getLast() : fault;
      Text why = Faults.describe(cause);
      throw new Refusal(cause instanceof Refusal ? why : MESSAGES.get("start.threw", why));
    } finally {
      mark.ifPresent(Runnable::run);
    }
  }

  /// The ids of some started jars and of all that depend on them, the last started first.
  List<String> withDependents(Predicate<Jar> chosen) {
    var ids = new ArrayList<String>();
    for (LoadedJar loaded : started.values()) {
      if (chosen.test(loaded.jar()) || ids.stream().anyMatch(loaded::dependsOn)) {
        ids.addFirst(loaded.jar().id());
      }
    }
    return ids;
  }

  /// Stops some jars and all that depend on them.
  void stop(Predicate<Jar> unwanted) {
    for (String id : withDependents(unwanted)) {
      try {
        Objects.requireNonNull(started.remove(id)).close();
      } catch (RuntimeException | LinkageError fault) {
        blame.accept(id, fault);
      }
    }
  }

  /// The plugin whose code is nearest to where a fault was first thrown.
  Optional<String> culprit(Throwable fault) {
    for (Throwable cause : Faults.causes(fault).reversed()) {
      for (StackTraceElement frame : cause.getStackTrace()) {
        for (LoadedJar loaded : started.values()) {
          if (frame.getModuleName() == null && loaded.defines(frame.getClassName())) {
            return Optional.of(loaded.jar().id());
          }
        }
      }
    }
    return Optional.empty();
  }
}
