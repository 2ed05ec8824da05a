package banjo.alkkagi.physics;

import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import java.util.Collections;
import java.util.List;

/// All that follows from one flick. It can be sampled at any time, and so at any frame rate.
public final class Timeline {
  /// A flick is cut short after this many events. Only absurd differences in mass come near it.
  public static final int MOST_EVENTS = 100_000;

  private final Board board;
  private final List<Stone> before;
  private final List<Leg> legs;
  private final List<Event> events;
  private final boolean complete;

  Timeline(Board board, List<Stone> before, List<Leg> legs, List<Event> events, boolean complete) {
    this.board = board;
    this.before = before;
    this.legs = legs;
    this.events = Collections.unmodifiableList(events);
    this.complete = complete;
  }

  /// Works out a flick of a stone that is on the board, among stones at rest.
  public static Timeline of(Board board, List<Stone> stones, Shot shot) {
    return new Simulation(board, List.copyOf(stones)).run(shot);
  }

  /// The collisions and falls, in order.
  public List<Event> events() {
    return events;
  }

  /// False if the stones were stopped at [#MOST_EVENTS].
  public boolean complete() {
    return complete;
  }

  /// Seconds until every stone is at rest or out.
  public double duration() {
    return legs.getLast().start();
  }

  /// The stones when it is all over.
  public List<Stone> after() {
    return at(duration());
  }

  /// The stones so many seconds after the flick.
  public List<Stone> at(double time) {
    var current = new Leg[before.size()];
    for (Leg leg : legs) {
      if (leg.start() > time) {
        break;
      }
      current[leg.stone()] = leg;
    }
    Stone[] stones = before.toArray(new Stone[0]);
    for (int i = 0; i < stones.length; i++) {
      Leg leg = current[i];
      if (leg != null) {
        Point place = leg.at(time, board.friction());
        stones[i] = new Stone(stones[i].side(), stones[i].kind(), place, leg.out());
      }
    }
    return List.of(stones);
  }

  /// The corners of a stone's path from start to end; none if it is never touched.
  public List<Point> path(int stone) {
    return legs.stream().filter(leg -> leg.stone() == stone).map(Leg::from).toList();
  }

  /// The legs of all stones, in the order in which they start.
  List<Leg> legs() {
    return legs;
  }
}
