package banjo.tsume.view.tour;

import banjo.tsume.view.play.Switches;
import banjo.tsume.view.play.Wanted;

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
    Wanted wanted = Wanted.by(stop.remark(), stop.game().turn());
    reach = wanted.reach() != Switches.Reach.NONE && switches.reach() == Switches.Reach.NONE;
    compare = wanted.compare() && !switches.compare();
    mate = wanted.mate() && !switches.mate();
    set(wanted.reach(), true);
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
