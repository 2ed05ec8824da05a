package banjo.app.shell;

import banjo.api.variant.Screen;
import banjo.api.variant.Session;
import banjo.app.board.LiveBoard;
import banjo.app.board.Palette;
import banjo.app.present.Show;
import java.util.Locale;

/// A visit as the projector sees it.
record Lecture(Shell shell, Visit visit, Preferences preferences, Runnable onEnd) implements Show {
  @Override
  public Session session() {
    return visit.session();
  }

  @Override
  public LiveBoard board() {
    return visit.board();
  }

  @Override
  public Screen screen() {
    return visit.screen();
  }

  @Override
  public Locale locale() {
    return preferences.locale();
  }

  @Override
  public Palette palette() {
    return preferences.palette();
  }

  @Override
  public void switchContrast() {
    preferences.switchContrast();
  }

  @Override
  public void listKeys() {
    shell.showKeys();
  }

  @Override
  public void ended() {
    onEnd.run();
  }
}
