package banjo.tsume.view.panel;

import banjo.api.widget.Widgets;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Font;
import java.awt.event.MouseEvent;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import javax.swing.AbstractListModel;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/// A list of lines of one height, which asks only for those in view, and so may be very long.
public final class Rows extends JList<Rows.Row> {
  /// One line.
  ///
  /// @param heading whether it names a group, and cannot be chosen
  public record Row(String text, int indent, boolean heading) {
    public Row(String text) {
      this(text, 0, false);
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private final IntFunction<Row> rows;
  private boolean setting;

  /// A list that tells `onChoice` of each row that the user selects.
  public Rows(String id, String name, IntFunction<Row> rows, IntConsumer onChoice) {
    this.rows = rows;
    Parts.list(this, id, name);
    Keys.passSideways(getInputMap());
    setCellRenderer(Widgets.plain(new Renderer()));
    addListSelectionListener(_ -> {
      if (!setting && getSelectedIndex() >= 0 && !getValueIsAdjusting()) {
        onChoice.accept(getSelectedIndex());
      }
    });
  }

  @Override
  public int getFixedCellHeight() {
    return UIScale.scale(28);
  }

  @Override
  public int getFixedCellWidth() {
    return 1;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  /// Steps over headings, in the direction in which the selection is moving.
  @Override
  public void setSelectedIndex(int index) {
    boolean heading = index >= 0 && index < getModel().getSize() && rows.apply(index).heading();
    super.setSelectedIndex(
        !heading ? index : index == getSelectedIndex() - 1 && index > 0 ? index - 1 : index + 1);
  }

  @Override
  public void setSelectionInterval(int anchor, int lead) {
    setSelectedIndex(lead);
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    int index = locationToIndex(event.getPoint());
    String text = index < 0 ? "" : rows.apply(index).text();
    boolean cut = getFontMetrics(getFont()).stringWidth(text) > getWidth() - UIScale.scale(20);
    return cut ? text : null;
  }

  /// Sets how many rows there are and which is selected, without reporting it.
  public void show(int size, int selected) {
    setting = true;
    if (getModel().getSize() != size) {
      setModel(
          new AbstractListModel<>() {
            @Override
            public int getSize() {
              return size;
            }

            @Override
            public Row getElementAt(int index) {
              return rows.apply(index);
            }
          });
    }
    if (selected < 0) {
      clearSelection();
    } else if (selected != getSelectedIndex()) {
      setSelectedIndex(selected);
      if (getHeight() > 0) {
        ensureIndexIsVisible(selected);
      }
    }
    setting = false;
    repaint();
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    boolean first = getHeight() == 0;
    super.setBounds(x, y, width, height);
    // The first row needs no scrolling, whatever a first, rough layout has put above it.
    if (first && getSelectedIndex() > 0) {
      SwingUtilities.invokeLater(() -> ensureIndexIsVisible(getSelectedIndex()));
    }
  }

  private static final class Renderer extends DefaultListCellRenderer {
    @Override
    public Component getListCellRendererComponent(
        JList<?> list, Object value, int index, boolean selected, boolean focused) {
      super.getListCellRendererComponent(list, value, index, selected, focused);
      var row = (Row) value;
      setOpaque(selected);
      int indent = UIScale.scale(8 + 14 * row.indent());
      setBorder(
          BorderFactory.createEmptyBorder(row.heading() ? UIScale.scale(8) : 0, indent, 0, 2));
      if (row.heading()) {
        setFont(list.getFont().deriveFont(Font.BOLD, list.getFont().getSize2D() * 0.86f));
        setForeground(UIManager.getColor("Banjo.muted"));
      }
      return this;
    }
  }
}
