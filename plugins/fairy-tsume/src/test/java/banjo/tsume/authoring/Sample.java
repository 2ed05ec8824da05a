package banjo.tsume.authoring;

import banjo.api.fairy.About;
import banjo.api.fairy.Catalogue;
import banjo.api.fairy.Lending;
import banjo.api.fairy.Position;
import banjo.api.fairy.Rule;
import banjo.api.fairy.Topic;
import banjo.api.text.Refusal;
import banjo.api.text.Text;
import banjo.tsume.game.Rulebook;
import java.util.List;
import java.util.Optional;

/// A rule for tests, named after its id.
abstract class Sample implements Rule {
  /// What is installed: two rules that lend, and so do not combine.
  static Rulebook installed() {
    return Rulebook.of(List.of())
        .with("house", new Pushed("pushed", "後押し"))
        .with("house", new Pushed("shoved", "突き押し"));
  }

  private final About about;

  Sample(String id, String japanese) {
    about = new About(id, About.Group.MOVES, Text.of(id, japanese, id), Text.of("A sample."));
  }

  Sample() {
    this("sample", "見本");
  }

  @Override
  public About about() {
    return about;
  }

  @Override
  public Optional<String> lesson() {
    return Optional.empty();
  }

  static List<Topic> topics(String pack) throws Refusal {
    return ((Catalogue) PackFile.read(pack, installed()).extensions().getFirst()).topics();
  }

  /// What is installed, and a pack.
  static Rulebook with(String pack) throws Refusal {
    Rulebook book = installed();
    for (Topic topic : topics(pack)) {
      book = book.with("pack", topic);
    }
    return book;
  }

  /// A piece moves as the friend behind it.
  static final class Pushed extends Sample implements Lending {
    Pushed(String id, String japanese) {
      super(id, japanese);
    }

    @Override
    public void lend(Position position, int square, Lenders lenders) {
      if (position.areFriends(square, position.behind(square))) {
        lenders.add(position.behind(square));
      }
    }
  }
}
