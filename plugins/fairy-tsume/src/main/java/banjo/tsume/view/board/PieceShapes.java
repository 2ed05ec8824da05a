package banjo.tsume.view.board;

import banjo.api.fairy.Kind;
import banjo.api.fairy.Way;
import banjo.api.scene.Ink;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Line;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import java.util.ArrayList;
import java.util.List;

/// Draws pieces: their faces, the way that they point, and the mark of a royal one.
public record PieceShapes(Rulebook rulebook, Look look) {
  /// A piece at full strength, in a square of side `size`.
  public List<Shape> of(Piece piece, Point centre, double size) {
    return of(piece, centre, size, false, 1);
  }

  /// A piece, perhaps greyed out or translucent.
  public List<Shape> of(Piece piece, Point centre, double size, boolean dimmed, double opacity) {
    Hue hue = piece.kind().startsWith("+") ? Hue.RED : Hue.BLACK;
    double angle = angle(piece.owner());
    List<Way> ways = drawnWays(piece);
    String face = ways.isEmpty() ? face(piece) : "";
    var shapes = new ArrayList<Shape>();
    shapes.add(new Shape.Piece(centre, size, angle, face, hue.ink(), dimmed, opacity));
    if (!ways.isEmpty()) {
      new MoveDiagram(centre, size, angle, hue.ink(opacity)).draw(ways, shapes);
    }
    if (piece.royal() && !piece.kind().equals("K")) {
      Point corner = centre.plus(0.33 * size, -0.32 * size);
      shapes.add(Badges.of(corner, "+", 0.3 * size, Hue.RED.ink(opacity)));
    }
    return shapes;
  }

  /// What a kind is called on a badge or in a list.
  public String symbol(Kind kind) {
    return look.faces() == Look.Faces.LETTERS ? kind.letter() : kind.symbol();
  }

  /// What is written on a piece.
  public String face(Piece piece) {
    boolean attacker = piece.owner() == Owner.ATTACKER;
    if (piece.kind().equals("K") && attacker && look.faces() != Look.Faces.LETTERS) {
      return "王";
    }
    String masked = attacker ? "▲" : "△";
    return rulebook
        .kind(piece.kind())
        .map(this::symbol)
        .orElseGet(() -> rulebook.hiding(piece.kind()).isPresent() ? masked : "？");
  }

  private double angle(Owner owner) {
    if (owner == Owner.NEUTRAL) {
      return 90;
    }
    return (owner == Owner.DEFENDER) == look.flipped() ? 0 : 180;
  }

  private List<Way> drawnWays(Piece piece) {
    return look.faces() != Look.Faces.MOVES
        ? List.of()
        : rulebook.kind(piece.kind()).map(Kind::ways).filter(MoveDiagram::fits).orElse(List.of());
  }

  /// Dots for leaps and strokes for rides, around the middle of a piece.
  private record MoveDiagram(Point centre, double size, double angle, Ink ink) {
    private static final double STEP = 0.19;

    static boolean fits(List<Way> ways) {
      return ways.stream()
          .allMatch(way ->
              switch (way) {
                case Way.Leap(int right, int forward, var use) -> near(right, forward, use);
                case Way.Ride(int right, int forward, var use) -> near(right, forward, use);
                default -> false;
              });
    }

    private static boolean near(int right, int forward, Way.Use use) {
      int distance = Math.max(Math.abs(right), Math.abs(forward));
      return use == Way.Use.BOTH && distance >= 1 && distance <= 2;
    }

    void draw(List<Way> ways, List<Shape> shapes) {
      shapes.add(new Shape.Ring(place(0, 0), 0.04 * size, new Line(ink, 0.022 * size)));
      for (Way way : ways) {
        if (way instanceof Way.Leap(int right, int forward, _)) {
          double reach = Math.max(Math.abs(right), Math.abs(forward)) > 1 ? 0.75 * STEP : STEP;
          shapes.add(new Shape.Particle(place(right * reach, forward * reach), 0.055 * size, ink));
        } else if (way instanceof Way.Ride(int right, int forward, _)) {
          double unit = 1 / Math.hypot(right, forward);
          Point from = place(right * unit * 0.1, forward * unit * 0.1);
          Point to = place(right * unit * 0.3, forward * unit * 0.3);
          shapes.add(new Shape.Path(List.of(from, to), new Line(ink, 0.06 * size)));
        }
      }
    }

    private Point place(double right, double forward) {
      double sin = Math.sin(Math.toRadians(angle));
      double cos = Math.cos(Math.toRadians(angle));
      double down = 0.05 - forward;
      return centre.plus((right * cos - down * sin) * size, (right * sin + down * cos) * size);
    }
  }
}
