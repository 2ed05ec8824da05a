package banjo.tsume.view.records;

import banjo.api.scene.Scene;
import banjo.api.widget.Widgets;
import banjo.tsume.formats.Kifu;
import banjo.tsume.game.Rulebook;
import banjo.tsume.view.board.BoardPicture;
import banjo.tsume.view.board.Look;
import banjo.tsume.view.page.Desk;
import banjo.tsume.view.page.Errand;
import banjo.tsume.view.panel.Parts;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/// Records as a wrapping list of thumbnails. It draws only those in view, and plays their games
/// through in the background.
final class Gallery extends JList<Listing> {
  private static final int PICTURE = 168;
  private static final int NARROWEST = PICTURE + 22;
  private static final int HEIGHT = PICTURE + 70;
  private static final int KEPT_PICTURES = 240;

  private final transient Desk desk;
  private final transient SequencedMap<Kifu, Icon> pictures = new LinkedHashMap<>();
  private final transient List<Listing> missing = new ArrayList<>();
  private final transient Errand drawing;

  /// A gallery that tells `onOpen` which record was clicked, or chosen with Enter.
  Gallery(Desk desk, String name, IntConsumer onOpen) {
    this.desk = desk;
    drawing = new Errand(desk.stage());
    Parts.list(this, "gallery", name);
    setLayoutOrientation(HORIZONTAL_WRAP);
    setVisibleRowCount(0);
    setFixedCellWidth(UIScale.scale(NARROWEST));
    setFixedCellHeight(UIScale.scale(HEIGHT));
    setCellRenderer(new Cell());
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

  private @Nullable Icon picture(Listing listing) {
    Icon picture = pictures.get(listing.kifu());
    if (picture == null) {
      missing.add(listing);
      if (!drawing.isRunning()) {
        drawing.after(0, this::drawMissing);
      }
    }
    return picture;
  }

  /// What goes missing meanwhile is asked for again, if it is still in view.
  private void drawMissing() {
    List<Listing> wanted = missing.stream().distinct().limit(KEPT_PICTURES).toList();
    Rulebook rulebook = desk.rulebook();
    Look look = desk.look().withForm(Look.Form.THUMBNAIL).withFlipped(false);
    drawing.start(() -> {
      List<Scene> scenes =
          wanted.stream()
              .map(one -> new BoardPicture(one.cover(rulebook), rulebook, look).scene())
              .toList();
      return () -> {
        for (int i = 0; i < scenes.size(); i++) {
          keep(wanted.get(i), scenes.get(i));
        }
        missing.clear();
        repaint();
      };
    });
  }

  private void keep(Listing listing, Scene scene) {
    pictures.put(listing.kifu(), desk.stage().thumbnail(scene, PICTURE, PICTURE));
    if (pictures.size() > KEPT_PICTURES) {
      pictures.pollFirstEntry();
    }
  }

  private final class Cell extends JPanel implements ListCellRenderer<Listing> {
    private final JPanel card =
        Widgets.card(new MigLayout("insets 6, wrap, fillx, gapy 0", "[center, 0:0:, grow]"));
    private final JLabel picture = new JLabel();
    private final JLabel title = Parts.font(Widgets.label(""), "bold");
    private final JLabel kind = Parts.font(Widgets.label("", Widgets.Style.MUTED), "90%");

    Cell() {
      super(new MigLayout("insets 4, fill", "[fill, 0:0:]", "[fill]"));
      setOpaque(false);
      card.add(picture, "w %d!, h %<d!".formatted(PICTURE));
      card.add(title, "wmin 0, gaptop 4");
      card.add(kind, "wmin 0");
      add(card, "wmin 0");
    }

    @Override
    public Component getListCellRendererComponent(
        JList<? extends Listing> list,
        Listing listing,
        int index,
        boolean selected,
        boolean focused) {
      Widgets.styled(card, selected ? Widgets.Style.ACTIVE_CARD : Widgets.Style.CARD);
      picture.setIcon(picture(listing));
      title.setText(listing.title());
      kind.setText(listing.kind(desk.rulebook()).in(desk.stage().locale()));
      getAccessibleContext().setAccessibleName(title.getText() + ", " + kind.getText());
      return this;
    }
  }
}
