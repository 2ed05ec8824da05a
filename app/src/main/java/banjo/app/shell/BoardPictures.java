package banjo.app.shell;

import banjo.api.scene.Scene;
import banjo.api.variant.Stage;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.Action;

/// The actions that copy or save a picture of the board in view.
record BoardPictures(Visit visit, Commands commands) {
  List<Action> actions() {
    return List.of(
        commands.of(
            "copyPicture",
            Commands.command(KeyEvent.VK_C, InputEvent.SHIFT_DOWN_MASK),
            () -> copy(false)),
        commands.of("copyPrint", null, () -> copy(true)),
        commands.of("savePicture", null, () -> save(false)),
        commands.of("savePrint", null, () -> save(true)));
  }

  private Scene picture(boolean print) {
    return visit.session().picture(print).orElse(visit.board().scene());
  }

  private void copy(boolean print) {
    visit
        .stage()
        .copy(picture(print), print, () -> visit.stage().notice(Preferences.TEXTS.get("copied")));
  }

  private void save(boolean print) {
    Scene scene = picture(print);
    Stage stage = visit.stage();
    commands
        .shell()
        .choosers()
        .save(visit.card().id(), List.of("png", "svg", "pdf"))
        .ifPresent(file -> {
          var _ =
              stage.background(
                  () -> {
                    stage.savePicture(scene, print, file);
                    return Preferences.TEXTS.get("saved", file.getFileName());
                  },
                  stage::notice);
        });
  }
}
