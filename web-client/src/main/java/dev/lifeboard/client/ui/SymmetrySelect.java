package dev.lifeboard.client.ui;

import dev.lifeboard.engine.pattern.Symmetry;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A drop-down list of Catagolue's symmetries, for any feature. */
public final class SymmetrySelect {
  private SymmetrySelect() {}

  /** Call it before the feature starts, to have the list's words fetched. */
  public static void includeWords() {
    Texts.include("symmetries");
  }

  public static View of(Supplier<String> chosen, Consumer<String> choose) {
    return Controls.select("symmetry.choice", Symmetry.ids(), chosen, choose);
  }
}
