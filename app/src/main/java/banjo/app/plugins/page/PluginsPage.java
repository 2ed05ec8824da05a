package banjo.app.plugins.page;

import static banjo.api.widget.Widgets.button;
import static banjo.api.widget.Widgets.label;
import static banjo.api.widget.Widgets.paragraph;
import static banjo.api.widget.Widgets.styled;

import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.api.widget.Column;
import banjo.api.widget.Widgets.Style;
import banjo.app.pace.Turns;
import banjo.app.plugins.Candidate;
import banjo.app.plugins.Faults;
import banjo.app.plugins.Installer;
import banjo.app.plugins.Listing;
import banjo.app.plugins.Plugins;
import com.formdev.flatlaf.util.SystemFileChooser;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/// Lists the plugins, and installs, enables, disables and removes them. All of that is done off the
/// event thread.
public final class PluginsPage extends JPanel {
  private final Plugins plugins;
  private final Installer installer;
  private final Words words;
  private final Owner owner;
  private final Column column =
      new Column(
          new MigLayout("insets 28 24 28 24, wrap, gapy 10, alignx center", "[fill, 0:880:880]"));
  private final JProgressBar progress = new JProgressBar();
  private final Map<String, JButton> firstButtons = new HashMap<>();
  private final Turns turns = new Turns();
  private final Runnable onChange = this::refreshLater;
  private String lastTouched = "";
  private int jobs;
  private int refreshes;

  /// The page, in one language.
  public PluginsPage(Plugins plugins, Locale locale, Owner owner) {
    super(new BorderLayout());
    this.plugins = plugins;
    this.installer = new Installer(plugins);
    this.words = new Words(locale);
    this.owner = owner;
    setName("plugins-page");
    progress.putClientProperty("FlatLaf.style", "arc: 0; background: $Panel.background");
    progress.getAccessibleContext().setAccessibleName(words.get("title"));
    add(progress, BorderLayout.NORTH);
    add(column.scrolling());
    column.add(header());
  }

  /// Asks about each file in turn, and installs those that the user agrees to.
  public void install(List<Path> files) {
    if (!files.isEmpty()) {
      Runnable next = () -> install(files.subList(1, files.size()));
      work(() -> installer.inspect(files.getFirst()), candidate -> offer(candidate, next), next);
    }
  }

  @Override
  public void addNotify() {
    super.addNotify();
    plugins.addListener(onChange);
    refresh();
    work(installer::changedElsewhere, this::catchUp, () -> {});
  }

  @Override
  public void removeNotify() {
    plugins.removeListener(onChange);
    super.removeNotify();
  }

  private void catchUp(List<String> changed) {
    if (!changed.isEmpty() && changed.stream().allMatch(this::release)) {
      work(
          () -> {
            installer.catchUp();
            return changed;
          },
          _ -> {},
          () -> {});
    }
  }

  private void refreshLater() {
    SwingUtilities.invokeLater(this::refresh);
  }

  private void refresh() {
    int turn = ++refreshes;
    work(
        () -> new Contents(plugins.all(), installer.extras()),
        contents -> {
          if (turn == refreshes) {
            build(contents);
          }
        },
        () -> {});
  }

  /// Builds and measures each card in a turn of its own, and then shows them all.
  private void build(Contents contents) {
    var sections = new LinkedHashMap<String, List<JPanel>>();
    turns.add(firstButtons::clear);
    sections.put("section.installed", cards(contents.listings(false), this::card));
    sections.put("section.extras", cards(contents.extras(), this::extraCard));
    sections.put("section.bundled", cards(contents.listings(true), this::card));
    turns.add(() -> show(sections));
  }

  private void show(Map<String, List<JPanel>> sections) {
    while (column.getComponentCount() > 1) {
      column.remove(1);
    }
    sections.forEach(this::section);
    column.revalidate();
    column.repaint();
    JButton touched = firstButtons.get(lastTouched);
    if (touched != null) {
      SwingUtilities.invokeLater(touched::requestFocusInWindow);
    }
  }

  private JPanel header() {
    JPanel row = PluginCard.clear("insets 0, fillx", "[grow][][]");
    row.add(label(words.get("title"), Style.TITLE));
    row.add(
        styled(
            button("write-plugin", words.get("write"), () -> owner.help("plugins")), Style.QUIET));
    row.add(styled(button("install-file", words.get("choose"), this::choose), Style.PRIMARY));
    JPanel header = PluginCard.clear("insets 0, fillx, wrap, gapy 6", "[fill, 0:0]");
    header.add(row);
    header.add(styled(paragraph(words.get("lead")), Style.MUTED), "wmin 0");
    return header;
  }

  private void section(String key, List<JPanel> cards) {
    if (!cards.isEmpty()) {
      column.add(label(words.get(key), Style.MUTED), "gaptop 14, gapleft 2");
      cards.forEach(card -> column.add(card, "wmin 0"));
    }
  }

  private List<JPanel> cards(List<Listing> listings, Function<Listing, JPanel> builder) {
    var cards = new ArrayList<JPanel>();
    for (Listing listing : listings) {
      turns.add(() -> cards.add(builder.apply(listing)));
      turns.add(() -> cards.getLast().getPreferredSize());
    }
    return cards;
  }

  private JPanel card(Listing listing) {
    var buttons = new ArrayList<JButton>();
    if (listing.state() == Listing.State.DISABLED) {
      buttons.add(
          cardButton("enable", listing, () -> change(listing, "enabled", installer::enable)));
    } else {
      buttons.add(
          cardButton("disable", listing, () -> change(listing, "switchedOff", installer::disable)));
    }
    if (!listing.bundled()) {
      buttons.add(styled(cardButton("remove", listing, () -> remove(listing)), Style.QUIET));
    }
    return PluginCard.installed(words, listing, buttons);
  }

  private JPanel extraCard(Listing extra) {
    JButton install = cardButton("install", extra, () -> install(List.of(extra.file())));
    return PluginCard.extra(words, extra.descriptor(), styled(install, Style.PRIMARY));
  }

  private JButton cardButton(String verb, Listing listing, Runnable task) {
    JButton button =
        button(
            verb + "-" + listing.id(),
            words.get(verb),
            () -> {
              if (jobs == 0) {
                task.run();
              }
            });
    button.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            Component card = button.getParent().getParent();
            column.scrollRectToVisible(card.getBounds());
          }
        });
    firstButtons.putIfAbsent(listing.id(), button);
    return button;
  }

  private void choose() {
    var chooser = new SystemFileChooser();
    chooser.setMultiSelectionEnabled(true);
    chooser.setFileFilter(
        new SystemFileChooser.FileNameExtensionFilter(words.get("filter"), "jar", "yaml", "yml"));
    if (chooser.showOpenDialog(this) == SystemFileChooser.APPROVE_OPTION) {
      install(Arrays.stream(chooser.getSelectedFiles()).map(File::toPath).toList());
    }
  }

  private void offer(Candidate candidate, Runnable next) {
    BooleanSupplier question = Question.toInstall(this, words, candidate);
    SwingUtilities.invokeLater(() -> ask(question, candidate, next));
  }

  private void ask(BooleanSupplier question, Candidate candidate, Runnable next) {
    String id = candidate.descriptor().id();
    if (!question.getAsBoolean() || !release(id)) {
      next.run();
      return;
    }
    work(
        () -> installer.install(candidate),
        listing -> {
          owner.notice(Words.text("installed", listing.descriptor().name()));
          next.run();
        },
        next);
  }

  private void remove(Listing listing) {
    if (Question.toRemove(this, words, listing.descriptor())) {
      change(listing, "removed", installer::remove);
    }
  }

  private void change(Listing listing, String done, Change change) {
    if (release(listing.id())) {
      work(
          () -> {
            change.make(listing.id());
            return Words.text(done, listing.descriptor().name());
          },
          owner::notice,
          () -> {});
    }
  }

  private boolean release(String id) {
    lastTouched = id;
    return installer.stoppedWith(id).stream().allMatch(owner::release);
  }

  private <T> void work(Callable<T> job, Consumer<T> then, Runnable afterFailure) {
    count(1);
    Thread.startVirtualThread(() -> {
      try {
        T result = job.call();
        finish(() -> then.accept(result));
      } catch (Throwable fault) {
        finish(() -> {
          owner.error(Faults.describe(fault));
          afterFailure.run();
        });
      }
    });
  }

  private void finish(Runnable outcome) {
    SwingUtilities.invokeLater(() -> {
      count(-1);
      outcome.run();
    });
  }

  private void count(int change) {
    jobs += change;
    progress.setIndeterminate(jobs > 0);
  }

  /// What the page needs of the window. It calls each method on the event thread.
  public interface Owner {
    /// Ends the session of a plugin that is about to be stopped, if it has one.
    ///
    /// @return false if the user would rather keep the session
    boolean release(String plugin);

    /// Shows a short notice.
    void notice(Text text);

    /// Shows an error.
    void error(Text text);

    /// Opens a page of the manual.
    void help(String page);
  }

  private record Contents(List<Listing> listings, List<Listing> extras) {
    List<Listing> listings(boolean bundled) {
      return listings.stream().filter(listing -> listing.bundled() == bundled).toList();
    }
  }

  private interface Change {
    void make(String id) throws Refusal;
  }
}
