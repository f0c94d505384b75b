package dev.lifeboard.client.life.timeline;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;

/** Asks for a generation to go to, and shows any jump's progress with a way to cancel it. */
public final class GoToGeneration {
  /** A jump that ends sooner than this shows no progress, which would only flicker. */
  private static final int QUIET_MILLIS = 150;

  private final LifeContext life;
  private final Dialog dialog;
  private final Field field;
  private String typed = "";
  private @Nullable Message problem;
  private boolean showProgress;
  private int timer;

  public GoToGeneration(LifeContext life) {
    this.life = life;
    View why = Controls.problem(() -> problem);
    field = new Field("life.goTo.field", () -> typed, this::type);
    field.onEnter(this::go).checked(() -> problem != null, why);
    View go = Controls.button("life.goTo.go", this::go).styled("primary").styled("snug");
    dialog = life.shell().dialog("life.goTo");
    dialog.add(
        View.of("p.hint").say(() -> Message.of("life.goTo.hint", life.status().generation())),
        Controls.row(field.view(), go),
        why);
    life.bar()
        .afterPlay()
        .add(Controls.iconButton("life.goTo", "flag", this::open).styled("roomy-only"));
    life.shell().shortcuts().add("G", "life.goTo", this::open);
    life.shell()
        .notices()
        .track(
            this::destination,
            Controls.progress("life.goTo.progress", this::shareDone),
            () -> life.simulation().run(LifeProtocol.PAUSE));
    life.simulation().onStatus(this::hear);
  }

  /** On a phone the bar has no room, so this button in the side panel stands in. */
  public View phoneButton() {
    return Controls.button("life.goTo", "flag", this::open).styled("phone-only");
  }

  private @Nullable Message destination() {
    return showProgress
        ? Message.of("life.goTo.going", Texts.figure(figure(life.status().report().jumpTo)))
        : null;
  }

  private double shareDone() {
    StatusReport status = life.status().report();
    BigInteger done = life.status().generation().subtract(figure(status.jumpFrom));
    BigInteger whole = figure(status.jumpTo).subtract(figure(status.jumpFrom));
    return whole.signum() <= 0 ? 0 : done.doubleValue() / whole.doubleValue();
  }

  private static BigInteger figure(@Nullable PackedNumber number) {
    return number == null ? BigInteger.ZERO : number.unpack();
  }

  private void open() {
    problem = null;
    dialog.open();
    field.select();
  }

  private void type(String text) {
    typed = text;
    problem = null;
  }

  private void go() {
    life.simulation()
        .link()
        .call(LifeProtocol.GO_TO, JSString.valueOf(typed))
        .then(arrived -> dialog.close())
        .otherwise(why -> problem = why);
  }

  private void hear(Status before, Status now) {
    if (now.isJumping() != before.isJumping()
        || !figure(now.report().jumpTo).equals(figure(before.report().jumpTo))) {
      Window.clearTimeout(timer);
      showProgress = false;
      if (now.isJumping()) {
        dialog.close();
        timer = Window.setTimeout(this::reveal, QUIET_MILLIS);
      }
    }
  }

  private void reveal() {
    showProgress = true;
    Redraw.request();
  }
}
