package banjo.tsume.view.tour;

import banjo.api.fairy.Side;
import banjo.tsume.lessons.Remark;
import banjo.tsume.view.play.Switches;

/// Switches on the overlays that a step asks for, and off again when the step is left. Those that
/// the user switched on stay.
final class Overlays {
  private final Switches switches;
  private boolean reach;
  private boolean compare;
  private boolean mate;

  Overlays(Switches switches) {
    this.switches = switches;
  }

  void enter(Stop stop) {
    leave();
    Remark remark = stop.remark();
    reach = remark.show().contains(Remark.Overlay.REACH) && switches.reach() == Switches.Reach.NONE;
    compare = remark.show().contains(Remark.Overlay.COMPARE) && !switches.compare();
    mate = remark.show().contains(Remark.Overlay.MATE) && !switches.mate();
    Switches.Reach side =
        stop.game().turn() == Side.ATTACKER ? Switches.Reach.ATTACKER : Switches.Reach.DEFENDER;
    set(remark.select().isPresent() ? Switches.Reach.PIECE : side, true);
  }

  void leave() {
    set(Switches.Reach.NONE, false);
    reach = false;
    compare = false;
    mate = false;
  }

  private void set(Switches.Reach whose, boolean on) {
    if (reach) {
      switches.setReach(whose);
    }
    if (compare) {
      switches.setCompare(on);
    }
    if (mate) {
      switches.setMate(on);
    }
  }
}
