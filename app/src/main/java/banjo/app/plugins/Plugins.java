package banjo.app.plugins;

import static banjo.app.plugins.Listing.State.DISABLED;
import static banjo.app.plugins.Listing.State.FAILED;

import banjo.api.authoring.PackLoader;
import banjo.api.text.Messages;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.variant.Host;
import banjo.api.variant.Host.Offer;
import banjo.api.variant.Variant;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;
import org.pf4j.PluginDependency;

/// The bundled and the installed plugins. A jar is started when one of its extensions is first
/// asked for. Any thread may call any method.
public final class Plugins implements AutoCloseable {
  private static final Messages MESSAGES = new Messages(Plugins.class);

  private final Library library;
  private final BiFunction<Plugins, String, Host> hosts;
  private final Consumer<Text> notices;
  private final Starter starter;
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final Map<Path, Text> failures = new HashMap<>();
  private final Set<Path> announced = new HashSet<>();
  private @Nullable Roster roster;
  private @Nullable Packs packs;
  private volatile @Nullable List<VariantCard> variants;

  /// @param installation holds the folders `plugins` and `extras`
  /// @param installed the user's own folder of plugins
  /// @param hosts makes the host of a plugin among others
  /// @param notices is told of each plugin that cannot run, or is blamed
  public Plugins(
      Path installation,
      Path installed,
      BiFunction<Plugins, String, Host> hosts,
      Consumer<Text> notices) {
    this(
        new Library(installation, new Shelf(installed), Optional.empty(), notices), hosts, notices);
  }

  private Plugins(
      Library library, BiFunction<Plugins, String, Host> hosts, Consumer<Text> notices) {
    this.library = library;
    this.hosts = hosts;
    this.notices = notices;
    this.starter =
        new Starter(
            Optional.of(library.shelf()).filter(_ -> library.onTrial().isEmpty()), this::blame);
    // A resource that is read through a URL would otherwise keep its jar open for good.
    URLConnection.setDefaultUseCaches("jar", false);
  }

  /// Whether a file that the user opened is meant to be installed.
  public static boolean isPlugin(Path file) {
    return Shelf.endsWith(file, ".jar") || Shelf.endsWith(file, ".pack.yaml");
  }

  /// The variants on offer. This loads no class, and waits for no plugin that is starting.
  public List<VariantCard> variants() {
    List<VariantCard> known = variants;
    return known == null ? cards(jars()) : known;
  }

  /// The variant behind a card.
  public Variant variant(VariantCard card) throws Refusal {
    return extensions(card.plugin(), Variant.class).stream()
        .filter(variant -> variant.id().equals(card.id()))
        .findFirst()
        .orElseThrow(() -> new Refusal(MESSAGES.get("undeclared", card.plugin(), card.id())));
  }

  /// The jars as their descriptors show them. This loads no class.
  public synchronized List<Listing> jars() {
    return roster().listings().stream().filter(listing -> !listing.pack()).toList();
  }

  /// Every jar and pack. All are started first, so that none is called running that would fail.
  public synchronized List<Listing> all() {
    extensions(ExtensionPoint.class);
    return listings();
  }

  /// The extensions of one type that the running plugins and packs offer.
  public synchronized <T extends ExtensionPoint> List<Offer<T>> extensions(Class<T> type) {
    List<Offer<T>> offers = inJars(type);
    if (!library.scan().packs().isEmpty()) {
      offers.addAll(packs().extensions(type));
    }
    return List.copyOf(offers);
  }

  /// The extensions of one type that one jar offers. No other is started but those that it needs.
  public synchronized <T> List<T> extensions(String plugin, Class<T> type) throws Refusal {
    Listing listing = runningJar(plugin);
    try {
      LoadedJar loaded = start(listing);
      return listing.bundled()
          ? starter.guarded(plugin, true, () -> loaded.extensions(type))
          : loaded.extensions(type);
    } catch (Refusal refusal) {
      failures.put(listing.file(), refusal.text());
      settle();
      throw new Refusal(MESSAGES.get("idle", plugin, refusal.text()));
    }
  }

  /// Runs a plugin's code as a part of the start: if it crashes or hangs, the plugin is disabled.
  public <T> T guarded(String plugin, Supplier<T> work) throws Refusal {
    boolean bundled = runningJar(plugin).bundled();
    try {
      return starter.guarded(plugin, bundled, work::get);
    } catch (Refusal refusal) {
      throw new Refusal(MESSAGES.get("blame", plugin, refusal.text()));
    }
  }

  /// The host of one plugin.
  public Host host(String plugin) {
    return hosts.apply(this, plugin);
  }

  /// The plugin that would offer a rule, if it were enabled, mended or installed from the extras.
  public synchronized Optional<String> idleWithRule(String idOrName) {
    var known = new ArrayList<Descriptor>();
    roster().listings().forEach(listing -> known.add(listing.descriptor()));
    extras().forEach(jar -> known.add(jar.descriptor()));
    return known.stream()
        .filter(plugin -> roster().running(plugin.id()).isEmpty() && plugin.hasRule(idOrName))
        .map(Descriptor::id)
        .findFirst();
  }

  /// Tells the user that a plugin's code threw.
  public void blame(String plugin, Throwable fault) {
    notices.accept(MESSAGES.get("blame", plugin, Faults.describe(fault)));
  }

  /// The plugin whose code is nearest to where a fault was thrown.
  public synchronized Optional<String> culprit(Throwable fault) {
    return starter.culprit(fault);
  }

  /// Adds a listener, which runs on any thread after a plugin has been installed, removed, enabled
  /// or disabled.
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  /// Removes a listener.
  public void removeListener(Runnable listener) {
    listeners.remove(listener);
  }

  /// Stops every plugin.
  @Override
  public synchronized void close() {
    packs = null;
    roster = null;
    starter.stop(_ -> true);
  }

  /// The plugins as they would be with a file installed, apart from these.
  Plugins trying(Path file) {
    return new Plugins(library.trying(file), hosts, _ -> {});
  }

  /// Stops a plugin, so that its file is closed, changes the shelf, and reads it again.
  void change(String plugin, Change change) throws Refusal {
    try {
      synchronized (this) {
        starter.stop(jar -> jar.id().equals(plugin));
        try {
          change.make(library.shelf());
        } finally {
          failures.clear();
          library.forget();
          settle();
        }
      }
    } finally {
      listeners.forEach(Runnable::run);
    }
  }

  /// Every jar and pack, with no more started than is needed to read the packs.
  synchronized List<Listing> listings() {
    if (!library.scan().packs().isEmpty()) {
      packs();
    }
    return roster().listings();
  }

  synchronized List<String> withDependents(String plugin) {
    return starter.withDependents(jar -> jar.id().equals(plugin));
  }

  List<Jar> extras() {
    return library.extras();
  }

  synchronized List<String> changedElsewhere() {
    return library.changed();
  }

  private synchronized Listing runningJar(String plugin) throws Refusal {
    Optional<Listing> running = roster().running(plugin);
    if (running.isPresent()) {
      return running.get();
    }
    Optional<Text> why =
        jars().stream().filter(l -> l.id().equals(plugin)).findFirst().flatMap(Listing::reason);
    throw new Refusal(
        why.map(t -> MESSAGES.get("idle", plugin, t)).orElse(MESSAGES.get("unknown", plugin)));
  }

  private <T> List<Offer<T>> inJars(Class<T> type) {
    var offers = new ArrayList<Offer<T>>();
    for (Listing jar : jars()) {
      try {
        if (jar.running()) {
          extensions(jar.id(), type).forEach(one -> offers.add(new Offer<>(jar.id(), one)));
        }
      } catch (Refusal _) {
        // The plugin is now listed as failed, and the user has been told why.
      }
    }
    return offers;
  }

  private LoadedJar start(Listing listing) throws Refusal {
    Optional<LoadedJar> started = starter.started(listing.id());
    if (started.isPresent()) {
      return started.get();
    }
    Jar jar = library.scan().jar(listing.file());
    var dependencies = new HashMap<String, LoadedJar>();
    for (PluginDependency dependency : jar.dependencies()) {
      String id = dependency.getPluginId();
      if (jars().stream()
          .takeWhile(l -> !l.id().equals(jar.id()))
          .anyMatch(l -> l.running() && l.id().equals(id))) {
        extensions(id, ExtensionPoint.class);
        dependencies.put(id, starter.started(id).orElseThrow());
      }
    }
    return starter.start(jar, listing.bundled(), dependencies);
  }

  /// The field is set before the packs are read, since their loaders ask for extensions in turn.
  private Packs packs() {
    if (packs == null) {
      var fresh = new Packs(inJars(PackLoader.class), this::host);
      packs = fresh;
      fresh.enter(library.scan().packs(), roster());
      announce();
      return fresh;
    }
    return packs;
  }

  private Roster roster() {
    return roster == null ? settle() : roster;
  }

  /// Decides afresh which jars run, and stops the others.
  private Roster settle() {
    Scan files = library.scan();
    var fresh = new Roster(this::veto);
    fresh.enterJars(files.jars(), files.bundled());
    files
        .unreadable()
        .forEach((f, why) -> fresh.enterUnreadable(f, files.bundled().contains(f), why));
    roster = fresh;
    packs = null;
    variants = cards(fresh.listings());
    starter.stop(
        jar -> fresh.running(jar.id()).filter(l -> files.jar(l.file()).sameAs(jar)).isEmpty());
    announce();
    return fresh;
  }

  private Optional<Listing> veto(Listing listing) {
    return library
        .shelf()
        .disabled(listing.id())
        .filter(_ -> !library.onTrial().equals(Optional.of(listing.file())))
        .map(cause -> listing.stopped(DISABLED, cause.text()))
        .or(() ->
            Optional.ofNullable(failures.get(listing.file())).map(t -> listing.stopped(FAILED, t)));
  }

  private void announce() {
    for (Listing listing : roster().listings()) {
      boolean broken = listing.state() == FAILED || failures.containsKey(listing.file());
      if (broken && announced.add(listing.file())) {
        notices.accept(MESSAGES.get("idle", listing.id(), listing.reason().orElseThrow()));
      }
    }
  }

  private static List<VariantCard> cards(List<Listing> listings) {
    return listings.stream()
        .filter(Listing::running)
        .flatMap(listing -> listing.descriptor().variants().stream())
        .toList();
  }

  /// A change to the user's folder of plugins.
  interface Change {
    void make(Shelf shelf) throws Refusal;
  }
}
