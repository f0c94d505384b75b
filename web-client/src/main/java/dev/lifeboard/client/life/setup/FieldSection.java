package dev.lifeboard.client.life.setup;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.life.EdgeChange;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Topology;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers the edges and the size, and warns before either cuts cells off. */
public final class FieldSection {
  private static final List<String> EDGES = List.of("torus", "wall", "infinite");
  private static final List<Topology.Kind> KINDS =
      List.of(Topology.Kind.TORUS, Topology.Kind.WALL, Topology.Kind.INFINITE);

  private final Simulation simulation;
  private final Dialog cutOff;
  private final View view;
  private @Nullable Message loss;
  private Runnable accept = () -> {};

  public FieldSection(LifeContext life) {
    simulation = life.simulation();
    View why = Controls.problem(() -> life.status().problem(Input.WIDTH, Input.HEIGHT));
    view =
        Controls.section(
            "life.field",
            Controls.segmented("life.edges", EDGES, this::edges, this::choose),
            Controls.row(
                side("life.width", Input.WIDTH, why), side("life.height", Input.HEIGHT, why)),
            why,
            Controls.hint("life.size.onPlane").visible(() -> edges().equals("infinite")),
            PendingNote.of(simulation, "life.pending.size").visible(this::isOnlySizePending),
            new MoreEdges(life, this::change).view());
    cutOff = life.shell().dialog("life.cutOff");
    cutOff.add(
        View.of("p").say(() -> loss),
        Controls.row(
            Controls.button("life.cutOff.keep", cutOff::close),
            Controls.button("life.cutOff.accept", this::acceptLoss).styled("primary")));
    simulation.askOn(
        LifeSession.CUTS_OFF,
        counts -> ask(counts, () -> simulation.run(LifeProtocol.ACCEPT_SIZE)));
  }

  public View view() {
    return view;
  }

  /** Changes the edges, asking first if that would lose cells. */
  Later<?> change(Topology.Kind kind) {
    return simulation
        .run(LifeProtocol.SET_EDGES, EdgeChange.of(kind, 0, 0, /* accepted= */ false))
        .then(
            answer -> {
              if (answer.lost.unpack().signum() > 0) {
                Topology field = answer.field.unpack();
                ask(
                    Message.of(
                        LifeSession.CUTS_OFF,
                        answer.lost.unpack(),
                        simulation.status().population(),
                        field.width(),
                        field.height()),
                    () ->
                        simulation.run(
                            LifeProtocol.SET_EDGES,
                            EdgeChange.of(
                                kind, field.shiftX(), field.shiftY(), /* accepted= */ true)));
              }
            });
  }

  private View side(String key, Input input, View why) {
    return simulation
        .field(key, input, why)
        .numeric()
        .unit(key + ".unit")
        .onEnter(() -> PendingNote.apply(simulation))
        .view();
  }

  private String edges() {
    int known = KINDS.indexOf(simulation.status().field().kind());
    boolean unknown = known < 0 || simulation.status() == Status.NONE;
    return simulation.shown("edges", unknown ? "" : EDGES.get(known));
  }

  private void choose(String edges) {
    simulation.expect("edges", edges, change(KINDS.get(EDGES.indexOf(edges))));
  }

  private boolean isOnlySizePending() {
    StatusReport status = simulation.status().report();
    return status.sizePending && !status.soupPending;
  }

  private void ask(Message question, Runnable ifAccepted) {
    loss = question;
    accept = ifAccepted;
    cutOff.open();
  }

  private void acceptLoss() {
    cutOff.close();
    accept.run();
  }
}
