package dev.lifeboard.server.board;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.picture.Picture;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleKindTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          R?B    | {}                             | battle.grid.stray
          R.B    | {"rule": "B0/S"}               | battle.bad.b0
          R.B    | {"limit": 0}                   | battle.bad.limit
          R.B    | {"seed": []}                   | battle.bad.seed
          RR..BB | {"turn": "blue", "budget": 1}  | battle.bad.overBudget.red
          """)
  void refusesWhatThePageCouldNotOpen(String grid, String settings, String key) {
    BoardDocument document = document(grid, settings);
    assertThatRefusal(() -> document.validate(1)).contains(key);
  }

  @Test
  void previewsEachArmyInItsColour() throws IOException {
    BoardDocument document = document("R.B", "{\"limit\": 50, \"seed\": null}");
    Picture picture = new Picture(400, 200);
    document.draw(picture, 1);
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture.png()));
    Color left = new Color(image.getRGB(144, 100));
    Color right = new Color(image.getRGB(256, 100));
    assertThat(left.getRed() - left.getBlue()).isGreaterThan(100);
    assertThat(right.getBlue() - right.getRed()).isGreaterThan(100);
  }

  private static BoardDocument document(String grid, String settings) {
    String json = "{\"kind\": \"battle\", \"pattern\": \"%s\", \"settings\": %s}";
    return BoardDocument.parse(json.formatted(grid, settings).getBytes(UTF_8));
  }
}
