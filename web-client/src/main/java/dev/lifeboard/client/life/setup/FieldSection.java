package dev.lifeboard.client.life.setup;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.life.EdgeChange;
import dev.lifeboard.client.protocol.life.EdgeOutcome;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.shell.Features;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.Handlers;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Topology;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers the edges and the size, and warns before either cuts cells off. */
public final class FieldSection {
  private static final List<String> EDGES = List.of("torus", "wall", "infinite");
  private static final List<Topology> FIELDS =
      List.of(Topology.torus(1, 1), Topology.wall(1, 1), Topology.INFINITE);

  private final Simulation simulation;
  private final Dialog cutOff;
  private final View view;
  private @Nullable Message loss;
  private Runnable accept = () -> {};

  public FieldSection(LifeContext life, Features features, Handlers page) {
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
            features.fold("more-edges", this::isUnusual));
    page.answerLater(
        PageProtocol.CHANGE_EDGES,
        wanted -> change(wanted.like.unpack()).map(answer -> None.get()));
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
  private Later<EdgeOutcome> change(Topology like) {
    return simulation
        .run(LifeProtocol.SET_EDGES, EdgeChange.of(like, /* accepted= */ false))
        .then(
            answer -> {
              if (answer.loss != null) {
                ask(
                    answer.loss.unpack(),
                    () ->
                        simulation.run(
                            LifeProtocol.SET_EDGES, EdgeChange.of(like, /* accepted= */ true)));
              }
            });
  }

  /** Whether the three choices here do not say all about the edges. */
  private boolean isUnusual() {
    Topology field = simulation.status().field();
    return simulation.status() != Status.NONE
        && (edgesOf(field).isEmpty() || field.shiftX() != 0 || field.shiftY() != 0);
  }

  private static String edgesOf(Topology field) {
    for (int at = 0; at < FIELDS.size(); at++) {
      if (FIELDS.get(at).kind() == field.kind() && FIELDS.get(at).isFinite() == field.isFinite()) {
        return EDGES.get(at);
      }
    }
    return "";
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
    Status status = simulation.status();
    return simulation.shown("edges", status == Status.NONE ? "" : edgesOf(status.field()));
  }

  private void choose(String edges) {
    simulation.expect("edges", edges, change(FIELDS.get(EDGES.indexOf(edges))));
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
