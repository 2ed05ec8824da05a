package banjo.alkkagi.physics;

import banjo.api.alkkagi.Board;
import banjo.api.alkkagi.Stone;
import banjo.api.scene.Point;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.PhysicsWorld;
import org.dyn4j.world.World;

/// The same flicks in dyn4j, with continuous collision. Its world is built once and used again.
final class Dyn4jTable {
  private final World<Body> world = new World<>();
  private final Board board;
  private final double step;

  Dyn4jTable(Board board, int stones, int stepsASecond) {
    this.board = board;
    step = 1.0 / stepsASecond;
    world.setGravity(PhysicsWorld.ZERO_GRAVITY);
    world.getSettings().setStepFrequency(step);
    world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.ALL);
    for (int i = 0; i < stones; i++) {
      var body = new Body();
      BodyFixture disc = body.addFixture(Geometry.createCircle(0.5), 1, 0, 1);
      disc.setRestitutionVelocity(0);
      body.setMass(MassType.FIXED_ANGULAR_VELOCITY);
      body.setBullet(true);
      world.addBody(body);
    }
  }

  /// The stones when all are at rest.
  List<Stone> play(List<Stone> stones, Shot shot) {
    for (int i = 0; i < stones.size(); i++) {
      Body body = world.getBody(i);
      body.setEnabled(true);
      body.getTransform().setTranslation(stones.get(i).place().x(), stones.get(i).place().y());
      body.getPreviousTransform().set(body.getTransform());
      body.setAtRest(true);
    }
    world.setUpdateRequired(true);
    world.getBody(shot.stone()).setAtRest(false);
    world.getBody(shot.stone()).setLinearVelocity(shot.vx(), shot.vy());
    do {
      world.step(1, step);
    } while (slowDown());
    var after = new ArrayList<Stone>();
    for (int i = 0; i < stones.size(); i++) {
      Body body = world.getBody(i);
      after.add(
          new Stone(stones.get(i).side(), stones.get(i).kind(), place(body), !body.isEnabled()));
    }
    return after;
  }

  /// Applies one step of friction, takes fallen stones away, and says whether any still moves.
  private boolean slowDown() {
    boolean moving = false;
    for (Body body : world.getBodies()) {
      Vector2 velocity = body.getLinearVelocity();
      if (!velocity.isZero()) {
        Point at = place(body);
        boolean out = Math.min(at.x(), at.y()) < 0 || Math.max(at.x(), at.y()) > board.size();
        double kept = out ? 0 : Math.max(0, 1 - board.friction() * step / velocity.getMagnitude());
        velocity.multiply(kept);
        body.setEnabled(!out);
        moving |= kept > 0;
      }
    }
    return moving;
  }

  private static Point place(Body body) {
    return new Point(body.getTransform().getTranslationX(), body.getTransform().getTranslationY());
  }
}
