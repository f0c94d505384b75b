package dev.lifeboard.client.shell;

import dev.lifeboard.client.feature.FeatureLoader;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import java.util.function.BooleanSupplier;
import org.teavm.jso.JSObject;

/**
 * Gives each feature its place in the page. A feature named "x" is the folder of the class {@code
 * XFeature}, and the message {@code feature.x} in that folder is its label.
 */
public final class Features {
  private final Shell shell;
  private final JSObject mode;

  /** The mode is whatever the page lends to its features. */
  public Features(Shell shell, JSObject mode) {
    this.shell = shell;
    this.mode = mode;
  }

  /** A tab, which may end in views of the page's own. */
  public Registered tab(String name, View... after) {
    FeatureLoader loader = findable(name, () -> shell.panel().isShowing(labelOf(name)));
    shell.panel().addTab(labelOf(name), View.of("div.groups", loader.view()).add(after));
    return new Registered(loader, () -> true);
  }

  /** A button in the header. */
  public Registered action(String name, String icon) {
    FeatureLoader loader = findable(name, () -> false);
    shell.addAction(labelOf(name), icon, () -> loader.press(labelOf(name)));
    return new Registered(loader, () -> true);
  }

  /** A feature that places itself, and is fetched once it is wanted. */
  public Registered part(String name, BooleanSupplier wanted) {
    return new Registered(loader(name, wanted), wanted);
  }

  /** The content of a fold, which may start with views of the page's own. */
  public View fold(String name, BooleanSupplier matters, View... before) {
    View fold = Controls.fold(labelOf(name), matters).styled(name).add(before);
    return fold.add(
        findable(name, () -> fold.element().hasAttribute("open") || matters.getAsBoolean()).view());
  }

  /** The body of the Help dialog. */
  public void help(String name) {
    shell.help().add(loader(name, shell::isHelpOpen).view());
  }

  private FeatureLoader findable(String name, BooleanSupplier showing) {
    FeatureLoader loader = loader(name, showing);
    shell.search().include(loader);
    return loader;
  }

  private FeatureLoader loader(String name, BooleanSupplier showing) {
    return new FeatureLoader(name, mode, shell.notices(), showing).follow(shell.stage());
  }

  private static String labelOf(String name) {
    return "feature." + name;
  }

  /** A feature that has its place, and may be given shortcuts. */
  public final class Registered {
    private final FeatureLoader loader;
    private final BooleanSupplier applies;

    private Registered(FeatureLoader loader, BooleanSupplier applies) {
      this.applies = applies;
      this.loader = loader;
    }

    /** Keys that press the feature's action with this message key. */
    public Registered key(String keys, String key) {
      shell.shortcuts().add(keys, key, () -> loader.press(key)).needs("", applies);
      return this;
    }

    /** The same, for an action whose answer is in the feature's tab. */
    public Registered keyShowingTab(String keys, String key) {
      shell
          .shortcuts()
          .add(
              keys,
              key,
              () -> {
                shell.panel().show(labelOf(loader.name()));
                loader.press(key);
              });
      return this;
    }

    /** Fetches it ahead of need. */
    public void prepare() {
      loader.load();
    }
  }
}
