package banjo.alkkagi.physics;

import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The loop that makes a [Timeline]: take the earliest event, resolve it, and look ahead again for
/// the stones that it concerns. Events at one instant are resolved one by one, in the stones'
/// order.
final class Simulation {
  /// Friction can lean a sliding stone on another, and the two would then bounce without end. So
  /// after this many events, which no ordinary flick reaches, stones part at a least speed, which
  /// grows for as long as the bouncing goes on.
  private static final int EXACT_EVENTS = 500;

  private static final double LEAST_PARTING = 1e-3;
  private static final double MOST_PARTING = 0.25;

  /// A stone that would cross the edge by less than this share of the board stops on it.
  private static final double BRINK = 1e-13;

  private final Board board;
  private final List<Stone> stones;
  private final Slider[] sliders;
  private final List<Leg> legs = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private double now;

  Simulation(Board board, List<Stone> stones) {
    this.board = board;
    this.stones = stones;
    sliders = new Slider[stones.size()];
    for (int i = 0; i < sliders.length; i++) {
      sliders[i] = new Slider(i, stones.get(i));
    }
  }

  Timeline run(Shot shot) {
    Slider flicked = sliders[shot.stone()];
    flicked.launch(shot.vx(), shot.vy(), 0);
    changed(flicked, flicked);
    for (Slider next = earliest(); next != null; next = earliest()) {
      if (events.size() >= Timeline.MOST_EVENTS) {
        stopEverything();
        return new Timeline(board, stones, legs, events, false);
      }
      advanceTo(next.due);
      switch (next.partner) {
        case Slider.STOP -> stop(next);
        case Slider.FALL -> fall(next);
        default -> collide(next, sliders[next.partner]);
      }
    }
    return new Timeline(board, stones, legs, events, true);
  }

  private @Nullable Slider earliest() {
    Slider earliest = null;
    double due = Double.POSITIVE_INFINITY;
    for (Slider slider : sliders) {
      if (slider.due < due) {
        earliest = slider;
        due = slider.due;
      }
    }
    return earliest;
  }

  private void advanceTo(double time) {
    if (time > now) {
      for (Slider slider : sliders) {
        if (slider.speed > 0) {
          slider.slide(time - now, board.friction());
        }
      }
      now = time;
    }
  }

  private void stop(Slider slider) {
    halt(slider);
    changed(slider, slider);
  }

  private void fall(Slider slider) {
    events.add(
        new Event.Fall(now, slider.index, new Point(slider.x, slider.y), slider.vx(), slider.vy()));
    slider.out = true;
    stop(slider);
  }

  private void collide(Slider a, Slider b) {
    double excess = (double) events.size() / EXACT_EVENTS;
    double parting = excess < 1 ? 0 : Math.min(MOST_PARTING, LEAST_PARTING * excess * excess);
    events.add(Contacts.collide(a, b, now, parting));
    changed(a, b);
  }

  private void stopEverything() {
    for (Slider slider : sliders) {
      if (slider.speed > 0) {
        halt(slider);
        legs.add(slider.leg(now));
      }
    }
  }

  private void halt(Slider slider) {
    slider.speed = 0;
    slider.x = Math.clamp(slider.x, 0, board.size());
    slider.y = Math.clamp(slider.y, 0, board.size());
  }

  /// Starts new legs for two stones, which may be one, and mends the forecasts that rested on them.
  private void changed(Slider a, Slider b) {
    legs.add(a.leg(now));
    if (b.index != a.index) {
      legs.add(b.leg(now));
    }
    for (Slider slider : sliders) {
      if (slider.index == a.index
          || slider.index == b.index
          || slider.partner == a.index
          || slider.partner == b.index) {
        forecast(slider);
      }
    }
  }

  private void forecast(Slider slider) {
    double friction = board.friction();
    double seconds = Double.POSITIVE_INFINITY;
    int partner = Slider.STOP;
    if (slider.speed > 0) {
      double toEdge = slider.distanceToEdge(board.size());
      boolean falls = slider.reach(friction) > toEdge + BRINK * board.size();
      seconds = falls ? slider.secondsFor(toEdge, friction) : slider.speed / friction;
      partner = falls ? Slider.FALL : Slider.STOP;
    }
    if (!slider.out) {
      for (Slider other : sliders) {
        if ((slider.speed > 0 || other.speed > 0) && !other.out && other.index != slider.index) {
          double until = Contacts.secondsUntil(slider, other, friction);
          if (until < seconds) {
            seconds = until;
            partner = other.index;
          }
        }
      }
    }
    slider.due = now + seconds;
    slider.partner = partner;
  }
}
