package banjo.tsume.view.play;

import banjo.api.fairy.Side;
import banjo.tsume.lessons.Remark;
import java.util.Set;

/// The overlays that are asked for.
public record Wanted(Switches.Reach reach, boolean compare, boolean mate) {
  public static final Wanted NONE = new Wanted(Switches.Reach.NONE, false, false);
  public static final Wanted MATE = new Wanted(Switches.Reach.NONE, false, true);

  /// Those of a lesson's step. Its reach is the selected piece's, or else the side to move's.
  public static Wanted by(Remark remark, Side turn) {
    Set<Remark.Overlay> shown = remark.show();
    Switches.Reach side = turn == Side.ATTACKER ? Switches.Reach.ATTACKER : Switches.Reach.DEFENDER;
    Switches.Reach whose = remark.select().isPresent() ? Switches.Reach.PIECE : side;
    return new Wanted(
        shown.contains(Remark.Overlay.REACH) ? whose : Switches.Reach.NONE,
        shown.contains(Remark.Overlay.COMPARE),
        shown.contains(Remark.Overlay.MATE));
  }

  /// These and the user's, whose choice of reach comes first.
  Wanted and(Switches user) {
    return new Wanted(
        user.reach() == Switches.Reach.NONE ? reach : user.reach(),
        compare || user.compare(),
        mate || user.mate());
  }
}
