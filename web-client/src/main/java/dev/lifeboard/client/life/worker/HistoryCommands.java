package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.Playback;
import dev.lifeboard.client.life.session.Populations.Sample;
import dev.lifeboard.client.life.session.UndoHistory;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PopulationCsv;
import dev.lifeboard.client.protocol.life.PopulationSample;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.worker.SliceLoop;
import dev.lifeboard.client.worker.WorkerHost;
import java.math.BigInteger;
import java.util.List;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.typedarrays.Float64Array;

/** Translates Undo, Redo and the timeline's commands, and sends the graph as it changes. */
final class HistoryCommands {
  private static final int GRAPH_BITS = 9;

  /** While the board runs, the graph waits this many times as long as it took to make. */
  private static final double GRAPH_REST_FACTOR = 150;

  private static final double MIN_GRAPH_REST_MILLIS = 100;

  /** A way back that takes no longer than this is made before the page hears of any of it. */
  private static final double UNSEEN_MILLIS = 90;

  /** The graph is filled in only after a rest, so that a script's next call finds no rival. */
  private static final int FILL_AFTER_MILLIS = 200;

  private static final double FILL_SLICE_MILLIS = 6;

  private final UndoHistory history;
  private final Playback player;
  private final FramePublisher publisher;
  private final SliceLoop graphFiller = new SliceLoop(this::fillPopulations);
  private boolean inGesture;
  private int sentRevision = -1;
  private double graphDueAt;
  private int fillRevision;
  private int fillTimer;

  HistoryCommands(LifeSession session, FramePublisher publisher) {
    this.history = session.history();
    this.player = session.player();
    this.publisher = publisher;
    publisher.addToStatus(this::report);
  }

  void register(WorkerHost host) {
    host.run(LifeProtocol.UNDO, () -> travel(history::undo));
    host.run(LifeProtocol.REDO, () -> travel(history::redo));
    host.on(LifeProtocol.SEEK, to -> travel(() -> seek(to.unpack())));
    host.on(LifeProtocol.SEEK_BY, by -> travel(() -> history.seekBy(by.unpack())));
    host.answer(LifeProtocol.SAMPLE, near -> dataOf(history.populations().nearest(near.unpack())));
    host.answer(LifeProtocol.POPULATIONS, nothing -> csv());
    host.on(LifeProtocol.GESTURE, gesture -> inGesture = gesture.booleanValue());
    host.beforeReply(
        command -> {
          if (!inGesture) {
            history.endGesture();
          }
        });
  }

  private void seek(BigInteger generation) {
    history.seekBy(generation.subtract(history.position()));
  }

  private void travel(Runnable setOff) {
    setOff.run();
    double deadline = Performance.now() + UNSEEN_MILLIS;
    for (double wait = 0; wait == 0 && !player.isStill() && Performance.now() < deadline; ) {
      wait = publisher.run();
    }
  }

  private PopulationCsv csv() {
    while (history.fillPopulations(SliceLoop.budget(FILL_SLICE_MILLIS))) {
      // The filler limits its own time.
    }
    return PopulationCsv.of(
        history.populations().csv(),
        BigInteger.valueOf(history.populations().size()),
        history.end().subtract(history.first()).add(BigInteger.ONE));
  }

  private static PopulationSample dataOf(Sample sample) {
    return PopulationSample.of(sample.generation(), sample.population());
  }

  private double fillPopulations() {
    if (history.fillPopulations(SliceLoop.budget(FILL_SLICE_MILLIS))) {
      return 0;
    }
    fillRevision = history.revision();
    if (sentRevision != fillRevision) {
      publisher.sendStatus();
    }
    return SliceLoop.IDLE;
  }

  private void report(StatusReport status) {
    status.canUndo = history.canUndo();
    status.canRedo = history.canRedo();
    status.first = PackedNumber.of(history.first());
    status.end = PackedNumber.of(history.end());
    status.position = PackedNumber.of(history.position());
    BigInteger period = history.period();
    status.cyclePeriod = period == null ? null : PackedNumber.of(period);
    if (history.isOnItsWay()) {
      status.jumpTo = status.position;
    }
    int revision = history.revision();
    double now = Performance.now();
    if (revision != sentRevision && (player.isStill() || now >= graphDueAt)) {
      sentRevision = revision;
      status.graph = graph();
      double rest = GRAPH_REST_FACTOR * (Performance.now() - now);
      graphDueAt = now + Math.max(MIN_GRAPH_REST_MILLIS, rest);
    }
    if (revision != fillRevision && player.isStill()) {
      fillRevision = revision;
      Window.clearTimeout(fillTimer);
      fillTimer = Window.setTimeout(graphFiller::wake, FILL_AFTER_MILLIS);
    }
  }

  /** Pairs of how far along the run a sample is, from 0 to 1, and its population. */
  private Float64Array graph() {
    List<Sample> samples = history.populations().spread(GRAPH_BITS);
    BigInteger first = history.first();
    double span = Math.max(1, history.end().subtract(first).doubleValue());
    double[] points = new double[2 * samples.size()];
    for (int at = 0; at < samples.size(); at++) {
      points[2 * at] = samples.get(at).generation().subtract(first).doubleValue() / span;
      points[2 * at + 1] = samples.get(at).population().doubleValue();
    }
    return Float64Array.fromJavaArray(points);
  }
}
