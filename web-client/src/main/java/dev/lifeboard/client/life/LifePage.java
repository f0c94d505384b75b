package dev.lifeboard.client.life;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.RestOfPage;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.board.BoardArea;
import dev.lifeboard.client.life.board.PlaybackBar;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.context.LifeFeatureHost;
import dev.lifeboard.client.life.drawing.CellSection;
import dev.lifeboard.client.life.drawing.Drawing;
import dev.lifeboard.client.life.editing.Editing;
import dev.lifeboard.client.life.open.PatternOpener;
import dev.lifeboard.client.life.persistence.LifePersistence;
import dev.lifeboard.client.life.scripting.PageScripting;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.settings.LifeSettings;
import dev.lifeboard.client.life.setup.FieldSection;
import dev.lifeboard.client.life.setup.RuleSection;
import dev.lifeboard.client.life.setup.StartSection;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.status.AboutPattern;
import dev.lifeboard.client.life.status.CycleNotice;
import dev.lifeboard.client.life.status.Readouts;
import dev.lifeboard.client.life.status.RuleInWords;
import dev.lifeboard.client.life.timeline.GoToGeneration;
import dev.lifeboard.client.life.timeline.RewindControls;
import dev.lifeboard.client.life.worker.LifeWorker;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.shell.Features;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.client.worker.WorkerLink;
import dev.lifeboard.engine.mode.Mode;
import java.util.function.BooleanSupplier;

/** Assembles the Life mode's page. Each feature is one class and one line here. */
public final class LifePage {
  private LifePage() {}

  /** One script is both the page and its worker, so that what they share is fetched once. */
  public static void main(String[] args) {
    if (WorkerHost.isHere()) {
      LifeWorker.start();
    } else {
      start();
    }
  }

  private static void start() {
    WorkerLink link = new WorkerLink("life");
    Later<LifeContext> ready = new Later<>();
    PageScripting.install(ready);
    Shell.start(Mode.LIFE, shell -> assemble(shell, link).then(ready::complete));
  }

  private static Later<LifeContext> assemble(Shell shell, WorkerLink link) {
    Simulation simulation = new Simulation(link, shell.notices());
    PlaybackBar bar = new PlaybackBar(shell, simulation);
    BoardArea board = new BoardArea(shell, simulation);
    LifeSettings settings = new LifeSettings(shell, simulation, board);
    FileLink files = new FileLink();
    LifePersistence persistence =
        new LifePersistence(shell, simulation, files, board.canvas(), settings);
    Editing editing = new Editing(shell, simulation, board.canvas(), files);
    LifeContext life = new LifeContext(shell, simulation, board, bar, persistence, files, editing);

    Readouts.install(life);
    Drawing.install(life);
    editing.install(board.tools());
    View graphOptions =
        RewindControls.install(shell, simulation, board.tools(), bar.beforePlay(), bar.middle());
    GoToGeneration goTo = new GoToGeneration(life);
    new PatternOpener(life);
    LifeFeatureHost host = new LifeFeatureHost(life);
    shell.search().lend(host);
    Features features = new Features(shell, host);
    Features.Registered export =
        features.action("export", "download").key("Ctrl+S", "feature.export");
    link.once(LifeProtocol.FRAME)
        .then(shown -> RestOfPage.of("life"))
        .then(shown -> link.call(LifeProtocol.PREPARE))
        .then(shown -> files.prepare(export::prepare));
    shell.introduce(() -> RuleInWords.of(life.status()));
    View rule = new RuleSection(life, features).view();
    View field = new FieldSection(life, features, host.handlers()).view();
    View start = new StartSection(life).view();
    BooleanSupplier symmetric = () -> !simulation.text(Input.SYMMETRY).isEmpty();
    View more =
        Controls.fold("life.more", symmetric)
            .styled("group")
            .add(
                features.fold("symmetry", symmetric),
                CellSection.of(simulation),
                features.fold("post", () -> false));
    shell
        .panel()
        .addTab(
            "life.setup",
            View.of(
                "div.groups",
                new AboutPattern(life).view(),
                Browser.isHandheld() ? start : rule,
                Browser.isHandheld() ? rule : field,
                Browser.isHandheld() ? field : start,
                goTo.phoneButton(),
                more));
    features
        .part("states", () -> life.status().report().states > 2)
        .key("[", "feature.previousState")
        .key("]", "feature.nextState");
    features.tab("patterns");
    features
        .tab("analyse", graphOptions, features.fold("search", () -> false).styled("group"))
        .keyShowingTab("I", "feature.identify")
        .keyShowingTab("C", "feature.census")
        .key("W", "feature.why")
        .key("M", "feature.marks");
    features.tab("learn");
    if (!(Browser.parameter("learn") + Browser.parameter("class")).isEmpty()) {
      shell.panel().show("feature.learn");
    }
    CycleNotice.install(simulation, shell.notices());
    features.help("life-help");
    return persistence.begin().map(begun -> life);
  }
}
