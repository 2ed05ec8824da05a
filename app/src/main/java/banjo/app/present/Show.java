package banjo.app.present;

import banjo.api.variant.Screen;
import banjo.api.variant.Session;
import banjo.app.board.LiveBoard;
import banjo.app.board.Palette;
import java.util.Locale;

/// What is projected, and what the projector needs of the window behind it.
public interface Show {
  /// The session, for its steps.
  Session session();

  /// The session's board.
  LiveBoard board();

  /// The session's panels and actions.
  Screen screen();

  /// The user's language.
  Locale locale();

  /// The colours of the theme.
  Palette palette();

  /// Goes to the high-contrast theme, or back from it.
  void switchContrast();

  /// Lists the keys.
  void listKeys();

  /// Says that the projector has closed.
  void ended();
}
