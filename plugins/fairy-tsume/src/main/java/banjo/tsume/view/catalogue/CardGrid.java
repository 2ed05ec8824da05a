package banjo.tsume.view.catalogue;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/// Cards in as many equal columns as fit. A row is as high as its highest card.
final class CardGrid extends JPanel {
  private static final int NARROWEST = 310;
  private static final int GAP = 10;

  CardGrid() {
    super(null);
    setOpaque(false);
  }

  /// A new width may want another height. A hidden grid keeps its old size, and must not ask.
  @Override
  public void doLayout() {
    if (arrange() != getHeight() && isVisible()) {
      SwingUtilities.invokeLater(this::revalidate);
    }
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(0, arrange());
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  /// Places the cards for the present width, and gives the height that they take.
  private int arrange() {
    int gap = UIScale.scale(GAP);
    int room =
        Math.max(
                getWidth() > 0 || getParent() == null ? getWidth() : getParent().getWidth(),
                UIScale.scale(NARROWEST))
            + gap;
    int columns = Math.max(1, room / UIScale.scale(NARROWEST + GAP));
    int width = room / columns - gap;
    List<RuleCard> cards =
        Stream.of(getComponents()).filter(Component::isVisible).map(RuleCard.class::cast).toList();
    int y = 0;
    for (int first = 0; first < cards.size(); first += columns) {
      List<RuleCard> row = cards.subList(first, Math.min(cards.size(), first + columns));
      int height = row.stream().mapToInt(card -> card.heightAt(width)).max().orElse(0);
      for (int column = 0; column < row.size(); column++) {
        row.get(column).setBounds(column * (width + gap), y, width, height);
      }
      y += height + gap;
    }
    return Math.max(0, y - gap);
  }
}
