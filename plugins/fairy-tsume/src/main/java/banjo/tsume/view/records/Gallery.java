package banjo.tsume.view.records;

import banjo.api.widget.Widgets;
import banjo.tsume.formats.Kifu;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.panel.Parts;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/// Records as a wrapping list of thumbnails. It draws only those in view.
final class Gallery extends JList<Listing> {
  private static final int PICTURE = 168;
  private static final int NARROWEST = PICTURE + 22;
  private static final int HEIGHT = PICTURE + 70;
  private static final int KEPT_PICTURES = 240;

  private final transient Desk desk;
  private final transient SequencedMap<Kifu, Icon> pictures = new LinkedHashMap<>();

  /// A gallery that tells `onOpen` which record was clicked, or chosen with Enter.
  Gallery(Desk desk, String name, IntConsumer onOpen) {
    this.desk = desk;
    Parts.list(this, "gallery", name);
    setLayoutOrientation(HORIZONTAL_WRAP);
    setVisibleRowCount(0);
    setFixedCellWidth(UIScale.scale(NARROWEST));
    setFixedCellHeight(UIScale.scale(HEIGHT));
    setCellRenderer((_, listing, _, selected, _) -> cell(listing, selected));
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    Parts.onEnter(this, () -> IntStream.of(getSelectedIndices()).forEach(onOpen));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            int index = locationToIndex(event.getPoint());
            if (SwingUtilities.isLeftMouseButton(event)
                && event.getClickCount() == 1
                && index >= 0
                && getCellBounds(index, index).contains(event.getPoint())) {
              onOpen.accept(index);
            }
          }
        });
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    super.setBounds(x, y, width, height);
    int narrowest = UIScale.scale(NARROWEST);
    setFixedCellWidth(Math.max(narrowest, width / Math.max(1, width / narrowest)));
    setFixedCellHeight(UIScale.scale(HEIGHT));
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return UIScale.scale(32);
  }

  private JComponent cell(Listing listing, boolean selected) {
    JPanel card =
        Widgets.card(new MigLayout("insets 6, wrap, fillx, gapy 0", "[center, 0:0:, grow]"));
    Widgets.styled(card, selected ? Widgets.Style.ACTIVE_CARD : Widgets.Style.CARD);
    String kind = listing.kind(desk.rulebook()).in(desk.stage().locale());
    card.add(new JLabel(picture(listing)));
    card.add(Parts.font(Widgets.label(listing.title()), "bold"), "wmin 0, gaptop 4");
    card.add(Parts.font(Widgets.label(kind, Widgets.Style.MUTED), "90%"), "wmin 0");
    JPanel cell = Parts.panel("insets 4, fill", "[fill, 0:0:]", "[fill]");
    cell.add(card, "wmin 0");
    cell.getAccessibleContext().setAccessibleName(listing.title() + ", " + kind);
    return cell;
  }

  private Icon picture(Listing listing) {
    if (pictures.size() > KEPT_PICTURES) {
      pictures.pollFirstEntry();
    }
    return pictures.computeIfAbsent(
        listing.kifu(),
        _ -> {
          Look look = desk.look().withForm(Look.Form.THUMBNAIL).withFlipped(false);
          return desk.stage()
              .thumbnail(
                  new BoardPicture(listing.cover(desk.rulebook()), desk.rulebook(), look).scene(),
                  PICTURE,
                  PICTURE);
        });
  }
}
