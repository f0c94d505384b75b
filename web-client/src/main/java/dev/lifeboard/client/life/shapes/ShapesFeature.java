package dev.lifeboard.client.life.shapes;

import dev.lifeboard.client.canvas.ShapePainter;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.life.bridge.ShapesHost;
import dev.lifeboard.client.ui.Theme;
import org.teavm.jso.JSExport;

/** Hands a {@link ShapePainter} to the page. It has no words and no controls. */
public final class ShapesFeature implements Feature {
  private ShapesFeature() {}

  @JSExport
  public static Feature startFeature(FeatureHost host) {
    ShapePainter painter = new ShapePainter();
    ((ShapesHost) host.mode())
        .use(
            (context, camera, cells, pixels) -> {
              Theme.follow();
              painter.paint(context, camera.unpack(), cells.unpack().viewport(), pixels);
            });
    return new ShapesFeature();
  }

  @Override
  public void render() {}

  @Override
  public void press(String key) {}
}
