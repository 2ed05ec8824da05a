package banjo.app.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import banjo.api.scene.Area;
import banjo.api.scene.Scene;
import banjo.api.scene.Shape;
import banjo.api.text.Refusal;
import banjo.app.board.Samples;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {
  private static final String MARKUP = "</desc><script>x</script> & 龍 알까기";
  private static final Scene SCENE = Samples.shogi(MARKUP);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPdfLooksLikeThePng(boolean print) throws Exception {
    Pictures.save(SCENE, print, folder.resolve("a.PNG"));
    Pictures.save(SCENE, print, folder.resolve("a.pdf"));
    BufferedImage png = ImageIO.read(folder.resolve("a.PNG").toFile());
    try (var pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
      BufferedImage page =
          new PDFRenderer(pdf)
              .renderImage(0, png.getWidth() / pdf.getPage(0).getMediaBox().getWidth());
      assertThat(meanDifference(png, page)).isLessThan(6);
    }
  }

  @Test
  void markupStaysTextInAnSvg() throws Exception {
    Pictures.save(Samples.shogi(MARKUP + "\0"), false, folder.resolve("a.svg"));
    var svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("a.svg").toFile());
    assertThat(svg.getElementsByTagName("desc").item(0).getTextContent()).isEqualTo(MARKUP + " ");
    assertThat(svg.getElementsByTagName("script").getLength()).isZero();
    assertThat(svg.getElementsByTagName("text").getLength()).isZero();
  }

  @Test
  void eachPageHasTheSizeOfItsSceneAndNeedsNoFont() throws Exception {
    var a4 =
        new Scene(
            new Area(0, 0, 595, 842),
            List.of(),
            List.of(new Shape.Inset(new Area(50, 50, 300, 300), SCENE)));
    Pictures.savePages(List.of(a4, a4), true, MARKUP, folder.resolve("sheet.pdf"));
    try (var pdf = Loader.loadPDF(folder.resolve("sheet.pdf").toFile())) {
      assertThat(pdf.getNumberOfPages()).isEqualTo(2);
      assertThat(pdf.getPage(1).getMediaBox().getHeight()).isEqualTo(842);
      assertThat(pdf.getDocumentInformation().getTitle()).isEqualTo(MARKUP);
      assertThat(pdf.getDocument().getObjectsByType(COSName.FONT)).isEmpty();
    }
  }

  @Test
  void anUnknownExtensionIsRefusedAndNothingIsWritten() {
    assertThatThrownBy(() -> Pictures.save(SCENE, false, folder.resolve("a.gif")))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(".png, .svg or .pdf");
    assertThat(folder).isEmptyDirectory();
  }

  private static double meanDifference(BufferedImage one, BufferedImage other) {
    int width = Math.min(one.getWidth(), other.getWidth());
    int height = Math.min(one.getHeight(), other.getHeight());
    long sum = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        sum +=
            Math.abs(
                new Color(one.getRGB(x, y)).getGreen() - new Color(other.getRGB(x, y)).getGreen());
      }
    }
    return (double) sum / width / height;
  }
}
