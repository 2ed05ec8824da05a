package banjo.app.plugins;

import banjo.api.authoring.Checker;
import banjo.api.authoring.Checker.Finding;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Host.Offer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pf4j.ExtensionPoint;

/// Changes which plugins there are. Each change is whole or not made at all, and needs no restart.
public final class Installer {
  private static final Messages MESSAGES = new Messages(Installer.class);

  private final Plugins plugins;

  /// The installer of these plugins.
  public Installer(Plugins plugins) {
    this.plugins = plugins;
  }

  /// The optional plugins that come with Banjo and are not installed, by their files.
  public List<Listing> extras() {
    return plugins.extras().stream()
        .filter(jar -> plugins.jars().stream().noneMatch(l -> l.id().equals(jar.id())))
        .map(jar ->
            new Listing(
                jar.descriptor(), jar.file(), true, Listing.State.DISABLED, Optional.empty()))
        .toList();
  }

  /// A plugin, and those that stop whenever it does.
  public List<String> stoppedWith(String id) {
    return plugins.withDependents(id);
  }

  /// The plugins that a command, or another copy of Banjo, has changed behind this one's back.
  public List<String> changedElsewhere() {
    return plugins.changedElsewhere();
  }

  /// Takes up the changes that were made elsewhere.
  public void catchUp() throws Refusal {
    plugins.change("", _ -> {});
  }

  /// Reads a file without running any of its code, and refuses it if that shows it cannot work.
  public Candidate inspect(Path file) throws Refusal {
    byte[] bytes = Candidate.read(file);
    try {
      Descriptor descriptor =
          Shelf.isPack(file)
              ? describePack(file)
              : Candidate.withCopy(file, bytes, this::describeJar);
      List<Listing> old = withId(descriptor.id());
      if (old.stream().anyMatch(Listing::bundled)) {
        throw new Refusal(MESSAGES.get("clash.bundled", descriptor.id()));
      }
      // On Windows and macOS, ids that differ only in case would share a file.
      for (Listing other : old) {
        if (!other.id().equals(descriptor.id())) {
          throw new Refusal(MESSAGES.get("clash.id", descriptor.id(), other.file()));
        }
      }
      Optional<String> replaces = old.stream().map(l -> l.descriptor().version()).findFirst();
      return new Candidate(file, bytes, descriptor, replaces);
    } catch (Refusal refusal) {
      throw refused(file, refusal);
    }
  }

  /// Starts a plugin on trial, and installs it only if it starts and stops no other.
  public Listing install(Candidate candidate) throws Refusal {
    String id = candidate.descriptor().id();
    try {
      Candidate.withCopy(candidate.file(), candidate.bytes(), this::tryOut);
      List<Listing> old = withId(id);
      plugins.change(
          id,
          shelf -> {
            Path file = shelf.put(id, candidate.pack(), candidate.bytes());
            for (Listing listing : old) {
              if (!listing.file().equals(file)) {
                shelf.delete(listing.file());
              }
            }
            shelf.enable(id);
          });
    } catch (Refusal refusal) {
      throw refused(candidate.file(), refusal);
    }
    return find(id).getFirst();
  }

  /// Removes an installed plugin. Its settings and recovered work stay.
  public void remove(String id) throws Refusal {
    List<Listing> installed = find(id).stream().filter(l -> !l.bundled()).toList();
    if (installed.isEmpty()) {
      throw new Refusal(MESSAGES.get("remove.bundled", id));
    }
    boolean lastOfItsId = installed.size() == withId(id).size();
    plugins.change(
        id,
        shelf -> {
          for (Listing listing : installed) {
            shelf.delete(listing.file());
          }
          if (lastOfItsId) {
            shelf.enable(id);
          }
        });
  }

  /// Switches a plugin on, unless it cannot run or would stop another.
  public Listing enable(String id) throws Refusal {
    Listing listing = find(id).getFirst();
    if (!listing.running()) {
      try {
        if (!listing.bundled()) {
          tryOut(listing.file());
        }
      } catch (Refusal refusal) {
        throw new Refusal(MESSAGES.get("enable.refused", id, refusal.text()), refusal);
      }
      plugins.change(id, shelf -> shelf.enable(id));
    }
    return find(id).getFirst();
  }

  /// Switches a plugin off, and with it those that depend on it.
  public Listing disable(String id) throws Refusal {
    find(id);
    plugins.change(id, shelf -> shelf.disable(id, Shelf.Cause.CHOICE));
    return find(id).getFirst();
  }

  /// Loads a plugin or pack without installing it, and has every [Checker] test it.
  public List<Finding> check(Path file) throws Refusal {
    Candidate.read(file);
    try (Plugins trial = plugins.trying(file.toAbsolutePath())) {
      Descriptor subject = started(trial, file.toAbsolutePath());
      var findings = new ArrayList<Finding>();
      findings.add(
          new Finding(true, MESSAGES.get("check.starts", subject.id(), subject.version())));
      findings.addAll(Declarations.check(trial, subject));
      for (Offer<Checker> checker : trial.extensions(Checker.class)) {
        findings.addAll(findings(checker, trial, subject, file));
      }
      return List.copyOf(findings);
    } catch (Refusal refusal) {
      return List.of(new Finding(false, Faults.copy(refusal.text())));
    }
  }

  private static List<Finding> findings(
      Offer<Checker> checker, Plugins trial, Descriptor plugin, Path file) {
    var subject = new Checker.Subject(plugin.id(), file, List.copyOf(plugin.rules().keySet()));
    try {
      return checker.extension().check(subject, trial.host(checker.plugin())).stream()
          .map(finding -> new Finding(finding.passed(), Faults.copy(finding.text())))
          .toList();
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError fault) {
      String culprit = trial.culprit(fault).orElse(checker.plugin());
      return List.of(new Finding(false, MESSAGES.get("blame", culprit, Faults.describe(fault))));
    }
  }

  private Descriptor describeJar(Path file) throws Refusal {
    Jar jar = Jar.read(file);
    jar.requireFit();
    jar.requireSoundClasses();
    return jar.descriptor();
  }

  private Descriptor describePack(Path file) throws Refusal {
    try (Plugins trial = plugins.trying(file)) {
      return running(trial, file);
    }
  }

  private Descriptor tryOut(Path file) throws Refusal {
    try (Plugins trial = plugins.trying(file)) {
      Descriptor newcomer = started(trial, file);
      for (Listing now : plugins.listings()) {
        if (now.running() && !now.id().equals(newcomer.id())) {
          requireUnharmed(trial, now, newcomer);
        }
      }
      return newcomer;
    }
  }

  private static void requireUnharmed(Plugins trial, Listing other, Descriptor newcomer)
      throws Refusal {
    Optional<Text> clash = Roster.clash(newcomer, other.descriptor());
    if (clash.isPresent()) {
      throw new Refusal(clash.get());
    }
    try {
      running(trial, other.file());
    } catch (Refusal refusal) {
      throw new Refusal(MESSAGES.get("clash.stops", other.id(), refusal.text()), refusal);
    }
  }

  private static Descriptor started(Plugins trial, Path file) throws Refusal {
    Descriptor descriptor = running(trial, file);
    try {
      if (!Shelf.isPack(file)) {
        trial.extensions(descriptor.id(), ExtensionPoint.class);
      }
      return descriptor;
    } catch (Refusal _) {
      return running(trial, file);
    }
  }

  /// The descriptor of a file that runs, or else the reason why it does not.
  private static Descriptor running(Plugins among, Path file) throws Refusal {
    Listing listing =
        among.listings().stream()
            .filter(l -> l.file().equals(file))
            .findFirst()
            .orElseThrow(() -> new Refusal(MESSAGES.get("unknown", file)));
    if (!listing.running()) {
      throw new Refusal(listing.reason().orElseThrow());
    }
    return listing.descriptor();
  }

  private List<Listing> withId(String id) {
    return plugins.listings().stream().filter(l -> l.id().equalsIgnoreCase(id)).toList();
  }

  private List<Listing> find(String id) throws Refusal {
    List<Listing> found = withId(id).stream().filter(l -> l.id().equals(id)).toList();
    if (found.isEmpty()) {
      throw new Refusal(MESSAGES.get("unknown", id));
    }
    return found;
  }

  private static Refusal refused(Path file, Refusal why) {
    return new Refusal(
        MESSAGES.get("install.refused", String.valueOf(file.getFileName()), why.text()), why);
  }
}
