package banjo.tsume.classroom.edit;

import banjo.api.fairy.Hiding;
import banjo.api.fairy.Kind;
import banjo.api.scene.Area;
import banjo.api.scene.Ink.Hue;
import banjo.api.scene.Point;
import banjo.api.scene.Shape;
import banjo.api.text.Messages;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Held;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.view.board.Badges;
import banjo.tsume.view.board.PieceShapes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// What lies below the board: the piece box, with a row for each side, and beside it the palette of
/// fairy pieces and special squares.
final class Tray {
  private static final Messages MESSAGES = new Messages(Tray.class);
  private static final List<Kind> BOXED = Kind.SHOGI.stream().filter(k -> !k.isPromoted()).toList();

  private final PieceShapes pieces;
  private final Map<Thing, Area> cells = new LinkedHashMap<>();
  private final double cell;
  private final Area box;
  private final Area palette;

  /// A tray as wide as the picture above it.
  Tray(Area above, PieceShapes pieces) {
    this.pieces = pieces;
    List<Thing> special = special(pieces.rulebook());
    int columns = Math.ceilDiv(special.size(), 2);
    double wide = BOXED.size() + columns + 0.8;
    cell = Math.max(above.width(), above.height()) * 0.964 / Math.max(wide, 13);
    double left = above.centre().x() - wide * cell / 2;
    double top = above.y() + above.height() + 0.5 * cell;
    box = new Area(left, top, (BOXED.size() + 0.25) * cell, 2.25 * cell);
    palette =
        new Area(left + (BOXED.size() + 0.55) * cell, top, (columns + 0.25) * cell, box.height());
    for (int i = 0; i < BOXED.size(); i++) {
      cells.put(new Thing.Man(new Piece(BOXED.get(i).id(), Owner.DEFENDER)), cell(box, i, 0));
      cells.put(new Thing.Man(new Piece(BOXED.get(i).id(), Owner.ATTACKER)), cell(box, i, 1));
    }
    for (int i = 0; i < special.size(); i++) {
      cells.put(special.get(i), cell(palette, i % columns, i / columns));
    }
  }

  private static List<Thing> special(Rulebook rulebook) {
    var things = new ArrayList<Thing>();
    for (Rulebook.Entry entry : rulebook.entries()) {
      String id = entry.about().id();
      boolean mask = entry.topic() instanceof Hiding rule && rule.hidden() == Hiding.Hidden.KIND;
      if (mask || rulebook.kind(id).isPresent()) {
        things.add(new Thing.Man(new Piece(id, Owner.ATTACKER)));
      }
    }
    things.addAll(List.of(new Thing.Stone(), new Thing.NoDrop()));
    return things;
  }

  private Area cell(Area slab, int column, int row) {
    return new Area(
        slab.x() + (column + 0.125) * cell, slab.y() + (row + 0.125) * cell, cell, cell);
  }

  Map<Thing, Area> cells() {
    return cells;
  }

  Optional<Thing> at(Point point) {
    return cells.keySet().stream().filter(thing -> area(thing).contains(point)).findFirst();
  }

  Area area(Thing thing) {
    return cells.getOrDefault(thing, new Area(box.x(), box.y(), 0, 0));
  }

  /// The picture's bounds, grown to hold the tray.
  Area around(Area above) {
    double left = Math.min(above.x(), box.x() - 0.2 * cell);
    double bottom = box.y() + box.height() + 0.2 * cell;
    return new Area(left, above.y(), 2 * (above.centre().x() - left), bottom - above.y());
  }

  List<Shape> backdrop() {
    return List.of(new Shape.Wood(box, true, 0, 0), new Shape.Wood(palette, true, 0, 0));
  }

  /// The things, with how many of each kind the set has left.
  ///
  /// @param pointed the thing under the pointer, whose name is shown
  List<Shape> shapes(Diagram diagram, Optional<Thing> pointed) {
    var shapes = new ArrayList<Shape>();
    cells.forEach((thing, area) -> shapes.addAll(of(thing, area.centre(), 0.94 * cell)));
    var left = diagram.box();
    for (int i = 1; i < BOXED.size(); i++) {
      int count = left.count(new Held(BOXED.get(i).id()));
      var at = new Point(cell(box, i, 0).x() + 0.9 * cell, box.centre().y());
      shapes.add(Badges.of(at, "" + count, 0.27 * cell, (count > 0 ? Hue.BLACK : Hue.RED).ink()));
    }
    Optional<Thing> special = pointed.filter(thing -> palette.contains(area(thing).centre()));
    Optional<Thing> boxed = special.isPresent() ? Optional.empty() : pointed;
    shapes.add(title(box, say("tray.box") + boxed.map(thing -> ": " + name(thing)).orElse("")));
    shapes.add(title(palette, special.map(this::name).orElse(say("tray.palette"))));
    return shapes;
  }

  /// A thing, anywhere.
  List<Shape> of(Thing thing, Point at, double size) {
    return switch (thing) {
      case Thing.Man(var piece) -> pieces.of(piece, at, size);
      case Thing.Ghost(var piece) ->
          pieces.of(
              new Piece(String.valueOf(piece.kind()), Owner.of(piece.side())),
              at,
              size,
              false,
              0.6);
      case Thing.Stone _ -> List.of(new Shape.Disc(at, 0.38 * size, Shape.Disc.Material.SLATE, 1));
      case Thing.NoDrop _ -> List.of(Badges.of(at, "＊", 0.55 * size, Hue.WHITE.ink(0.85)));
    };
  }

  private String name(Thing thing) {
    Rulebook rulebook = pieces.rulebook();
    return switch (thing) {
      case Thing.Man(var piece) ->
          rulebook
              .entry(piece.kind())
              .map(entry -> entry.about().name())
              .or(() -> rulebook.kind(piece.kind()).map(Kind::name))
              .map(name -> name.in(pieces.look().locale()))
              .orElse("");
      case Thing.Ghost _ -> "";
      case Thing.Stone _ -> say("tray.stone");
      case Thing.NoDrop _ -> say("tray.noDrop");
    };
  }

  private Shape title(Area slab, String text) {
    var at = new Point(slab.x() + 0.05 * cell, slab.y() - 0.27 * cell);
    return new Shape.Label(
        at, text, 0.3 * cell, Hue.MUTED.ink(), Shape.Label.Align.LEFT, true, null);
  }

  private String say(String key) {
    return MESSAGES.get(key).in(pieces.look().locale());
  }
}
