package dev.lifeboard.client.life.symmetry;

import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.TypedText;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.SymmetrySelect;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.pattern.Symmetry;
import java.util.function.Supplier;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Offers the symmetry that the next soup of Randomise will have. */
public final class SymmetryFeature {
  private static final String NONE = Symmetry.C1.id();

  private SymmetryFeature() {}

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    SymmetrySelect.includeWords();
    return new FeatureScript(host).start(script -> assemble(script, new LifeLink(host)));
  }

  private static void assemble(FeatureScript script, LifeLink life) {
    Supplier<String> typed = () -> life.status().input(Input.SYMMETRY);
    View select =
        SymmetrySelect.of(
            () -> typed.get().isEmpty() ? NONE : typed.get(),
            id ->
                life.call(
                    LifeProtocol.TYPE, TypedText.of(Input.SYMMETRY, id.equals(NONE) ? "" : id)));
    script.show(View.of("div.stack", select, Controls.hint("symmetry.hint")));
  }
}
