package banjo.tsume.view.page;

import banjo.api.variant.Stage;
import banjo.tsume.game.Game;
import banjo.tsume.game.Rulebook;
import banjo.tsume.lessons.Lesson;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.play.LiveGame;
import banjo.tsume.view.play.Switches;
import javax.swing.Action;

/// The session as a page sees it: a pile of pages, of which the top one is in view.
public interface Desk {
  Stage stage();

  Rulebook rulebook();

  Classroom classroom();

  /// What the user has chosen to see, on every page.
  Switches switches();

  default Look look() {
    return switches().look();
  }

  /// A new live board that follows the switches.
  default LiveGame board(Game game) {
    return new LiveGame(game, stage(), switches());
  }

  /// Puts a page on top.
  void open(Page page);

  /// Closes the top page without asking, and puts this one in its place.
  void replace(Page page);

  /// Closes a page without asking, wherever it lies in the pile.
  void dismiss(Page page);

  /// Puts the page that shows and presents a lesson on top, at one of its positions.
  void showLesson(Lesson lesson, int slide);

  /// Closes the top page, if it agrees.
  void back();

  /// The action for a button that goes back.
  Action backAction();
}
