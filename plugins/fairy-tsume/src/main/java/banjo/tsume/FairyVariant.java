package banjo.tsume;

import banjo.api.fairy.Kind;
import banjo.api.scene.Scene;
import banjo.api.variant.Host;
import banjo.api.variant.Session;
import banjo.api.variant.Stage;
import banjo.api.variant.Variant;
import banjo.tsume.game.Influence;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Board;
import banjo.tsume.model.Diagram;
import banjo.tsume.model.Owner;
import banjo.tsume.model.Piece;
import banjo.tsume.model.Square;
import banjo.tsume.view.FairySession;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.board.RuleMarks;
import java.util.List;
import org.pf4j.Extension;

/// The viewer's card on the home screen.
@Extension
public final class FairyVariant implements Variant {
  @Override
  public String id() {
    return "fairy";
  }

  /// An emblem: a gold that borrows from a knight, and two rooks that paralyse each other. It is
  /// drawn without the engine, so that the home screen loads no rule.
  @Override
  public Scene thumbnail(Host host) {
    var king = new Square(2, 1);
    var gold = new Square(3, 3);
    var knight = new Square(3, 4);
    var upper = new Square(5, 2);
    var lower = new Square(5, 5);
    Diagram diagram =
        Diagram.empty(Board.of(5, 5))
            .with(king, new Piece("K", Owner.DEFENDER))
            .with(gold, new Piece("G", Owner.ATTACKER))
            .with(knight, new Piece("N", Owner.ATTACKER))
            .with(upper, new Piece("R", Owner.DEFENDER))
            .with(lower, new Piece("R", Owner.ATTACKER))
            .with(new Square(1, 4), new Piece("+B", Owner.ATTACKER));
    Look look = Look.standard(host.locale()).withForm(Look.Form.THUMBNAIL);
    var picture = new BoardPicture(diagram, Rulebook.of(List.of()), look);
    List<Influence> influences =
        List.of(
            new Influence.Paralysed(upper, lower, ""),
            new Influence.Paralysed(lower, upper, ""),
            new Influence.Check(gold, king),
            new Influence.Loan(gold, knight, Kind.KNIGHT, ""));
    new RuleMarks(influences, List.of()).draw(picture);
    return picture.scene();
  }

  @Override
  public Session start(Stage stage) {
    return new FairySession(stage, ClassroomPages::new);
  }
}
