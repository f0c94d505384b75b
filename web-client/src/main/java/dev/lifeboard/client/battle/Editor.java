package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.RestOfPage;
import dev.lifeboard.client.editor.UndoButtons;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.protocol.files.FileProtocol;
import dev.lifeboard.client.protocol.files.ReadRequest;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Sets up Undo, and stamping, whose code is fetched when it is first wanted. */
final class Editor {
  private static final String STAMPS = "battle.stamps";

  private final Shell shell;
  private final BattleModel model;
  private final BattleBoard board;
  private final Brushes brushes;
  private final View tab = View.of("div");
  private final FileLink files = new FileLink();
  private @Nullable Stamper stamper;

  /** These reach the stamper without bringing its code into the first download. */
  private BooleanSupplier carrying = () -> false;

  private Runnable putDown = () -> {};
  private boolean hasTab;

  Editor(Shell shell, BattleModel model, BattleBoard board, Brushes brushes, Playback playback) {
    this.shell = shell;
    this.model = model;
    this.board = board;
    this.brushes = brushes;
    // To the person, a ghost is the last thing done, so it is what Undo takes back.
    Runnable undo =
        () -> {
          if (carrying.getAsBoolean()) {
            putDown.run();
          } else {
            playback.pauseFor(BattleSession::undo);
          }
        };
    UndoButtons.install(
        board.tools(),
        shell.shortcuts(),
        undo,
        () -> carrying.getAsBoolean() || model.game().canUndo(),
        () -> playback.pauseFor(BattleSession::redo),
        () -> model.game().canRedo());
    shell.shortcuts().describe(() -> "Ctrl+V", "battle.paste");
  }

  void addTab() {
    shell.panel().addTab(STAMPS, tab);
    shell.stage().watch(() -> shell.panel().isShowing(STAMPS), this::fetchTabIf);
  }

  /** Shows the Life pattern in a text as a ghost. It fails if there is none, or no room for it. */
  Later<Boolean> paste(String text) {
    return RestOfPage.of("battle").chain(script -> read(text));
  }

  private void fetchTabIf(boolean showing) {
    if (showing && !hasTab) {
      RestOfPage.of("battle")
          .then(script -> fillTab())
          .otherwise(why -> shell.notices().warn(STAMPS, why));
    }
  }

  @SplitPoint(SplitPoint.REST)
  private void fillTab() {
    if (!hasTab) {
      hasTab = true;
      tab.add(new StampsTab(model, cells -> model.change(game -> stamp(cells))).view());
    }
  }

  /** A picture in two unusual symbols is more likely a grid with a mistake in it. */
  @SplitPoint(SplitPoint.REST)
  private Later<Boolean> read(String text) {
    return files
        .call(FileProtocol.READ_WITHOUT_MARKS, ReadRequest.of(text, false))
        .map(
            file -> {
              for (Message warning : file.metadata.warnings()) {
                if (warning.key().equals(PatternReader.GUESSED_SYMBOL)) {
                  throw new InputException(warning);
                }
              }
              return file.cells();
            })
        .map(
            cells -> {
              model.change(game -> stamp(cells));
              return true;
            });
  }

  private void stamp(Pattern cells) {
    if (stamper == null) {
      stamper = new Stamper(shell, model, board);
      carrying = stamper::isShown;
      putDown = stamper::dismiss;
    }
    stamper.take(cells, brushes.side());
  }
}
