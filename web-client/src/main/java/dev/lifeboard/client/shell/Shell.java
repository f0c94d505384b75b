package dev.lifeboard.client.shell;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.ui.CellPicture;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.dom.html.HTMLDocument;

/** Lays out the frame of the page, and lends a mode the places where its controls go. */
public final class Shell {
  private final Mode mode;
  private final View actions = View.of("div.actions");
  private final View foldedActions = View.of("div.folded-actions");
  private final View header = View.of("header.header");
  private final View introduction = View.of("p.introduction");
  private final View stage = View.of("div.stage");
  private final View bar = View.of("div.bar");
  private final View root = View.of("div.app");
  private final SidePanel panel = new SidePanel();
  private final Notices notices = new Notices();
  private final Shortcuts shortcuts = new Shortcuts();
  private final CommandSearch search;
  private final Dialog settings;
  private final Dialog helpDialog;
  private final View help = View.of("div.help");
  private @Nullable Message announcement;

  private Shell(Mode mode) {
    this.mode = mode;
    View announcer = View.of("p.unseen").attr("role", "status").say(() -> announcement);
    View main =
        View.of(
            "main.main",
            stage,
            bar,
            View.of("div.side-column", panel.view(), notices.view()),
            announcer);
    Browser.onResize(main.element(), entries -> Redraw.request());
    Browser.onResize(notices.view().element(), entries -> Redraw.request());
    root.state("data-notices", notices::isAnyShown)
        .state("data-sheet", panel::isOpen)
        .add(header, main)
        .watch(this::title, HTMLDocument.current()::setTitle);

    search = new CommandSearch(this);
    new Features(this, JSObjects.create()).action("recent", "history");
    View find = folded(CommandSearch.KEY, "search", search::open).styled("find-opener");
    settings = dialog("shell.settings").add(find, foldedActions, languageChoice(), themeChoice());
    helpDialog = dialog("shell.help").add(help, shortcuts.view());
    settings.view().behind("shell.settings");
    helpDialog.view().styled("wide").behind("shell.help");
    helpDialog.body().attr("tabindex", "0");
    shortcuts.addEverywhere("Ctrl+K", CommandSearch.KEY, search::open);
    shortcuts.add("?", "shell.help", helpDialog::open);

    header.add(
        View.of("h1.brand", CellPicture.of(".O./..O/OOO"), View.of("span").text("Lifeboard")),
        modeLinks(),
        introduction,
        actions,
        Controls.iconButton("shell.help", "circle-help", helpDialog::open),
        Controls.iconButton("shell.settings", "settings", settings::open));
  }

  /** Loads the messages, then has the mode fill a new shell. A mode's main method calls this. */
  public static void start(Mode mode, Consumer<Shell> fill) {
    Theme.install(/* mayStore= */ true);
    Offline.install();
    Texts.load()
        .then(
            messages -> {
              Shell shell = new Shell(mode);
              View.mount(shell.root);
              fill.accept(shell);
            });
  }

  public Mode mode() {
    return mode;
  }

  /** Has the header say in a sentence what the page is. */
  public void introduce(Supplier<@Nullable Message> sentence) {
    introduction.say(sentence);
  }

  /** Tells the style sheets of a state, as "data-" and this name on the whole page. */
  public void state(String name, BooleanSupplier on) {
    root.state("data-" + name, on);
  }

  /**
   * The large area for the board. Children styled "floating" lie over it, or on a small screen
   * beside it.
   */
  public View stage() {
    return stage;
  }

  /** The strip under the stage, for playback. */
  public View bar() {
    return bar;
  }

  public SidePanel panel() {
    return panel;
  }

  public Notices notices() {
    return notices;
  }

  public Shortcuts shortcuts() {
    return shortcuts;
  }

  public CommandSearch search() {
    return search;
  }

  /** The body of the Settings dialog. */
  public View settings() {
    return settings.body();
  }

  /** The body of the Help dialog, above its list of keys. */
  public View help() {
    return help;
  }

  /** Adds a button to the header. On a phone it moves to the top of Settings. */
  public void addAction(String key, String icon, Runnable action) {
    actions.add(Controls.button(key, icon, action).styled("quiet").styled("folds"));
    foldedActions.add(folded(key, icon, action));
  }

  /** Adds the prominent button that ends the header. */
  public void addMainAction(String key, String icon, Runnable action) {
    header.add(Controls.button(key, icon, action).styled("primary"));
  }

  /** A new, closed dialog. */
  public Dialog dialog(String titleKey) {
    Dialog dialog = new Dialog(titleKey);
    root.add(dialog.view());
    return dialog;
  }

  /** Has a screen reader say this. */
  public void announce(Message message) {
    announcement = message;
    Redraw.request();
  }

  boolean isHelpOpen() {
    return helpDialog.isOpen();
  }

  private String title() {
    return Texts.of("shell.title", Message.of("mode." + mode.kind()));
  }

  private View folded(String key, String icon, Runnable action) {
    return Controls.button(
        key,
        icon,
        () -> {
          settings.close();
          action.run();
        });
  }

  private View modeLinks() {
    View links = View.of("nav.modes").label("shell.modes");
    for (Mode each : Mode.values()) {
      String key = "mode." + each.kind();
      View link = View.of("a").attr("href", Browser.page(each.path())).label(key);
      link.add(View.of("span.long").say(key), View.of("span.short").say(key + ".short"));
      links.add(each == mode ? link.attr("aria-current", "page") : link);
    }
    return links;
  }

  private View languageChoice() {
    return Controls.select(
        "shell.language",
        Texts.languages(),
        Texts::language,
        chosen -> Texts.switchTo(chosen).otherwise(problem -> notices.warn("language", problem)));
  }

  private static View themeChoice() {
    return Controls.select("shell.theme", Theme.CHOICES, Theme::choice, Theme::choose);
  }
}
