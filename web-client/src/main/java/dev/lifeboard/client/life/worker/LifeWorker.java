package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.worker.ScriptParts;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.split.SplitPoint;
import org.teavm.jso.browser.Performance;

/** Assembles the Life mode's worker. Each group of commands is one class and one line here. */
public final class LifeWorker {
  private LifeWorker() {}

  public static void start() {
    ScriptParts.install();
    WorkerHost host = new WorkerHost();
    LifeSession session = new LifeSession(EngineChoice.first(), Performance::now);
    FramePublisher publisher = new FramePublisher(host, session);
    new EngineChoice().register(host, session, publisher);

    FileCommands files = new FileCommands(session, publisher);
    files.register(host);
    new SessionCommands(session, publisher, files).register(host);
    new HistoryCommands(session, publisher).register(host);

    new SavedSession(session).register(host, publisher);
    host.run(LifeProtocol.PREPARE, ScriptParts::prepare);
    host.beforeUnknown(() -> registerTheRest(host, session, publisher, files));
  }

  /** The commands that no first frame needs. */
  @SplitPoint(SplitPoint.REST)
  private static void registerTheRest(
      WorkerHost host, LifeSession session, FramePublisher publisher, FileCommands files) {
    new EditCommands(session, publisher, files).register(host);
    host.on(LifeProtocol.LIMIT, generation -> session.player().limit(generation.unpack()));
    host.on(LifeProtocol.REWORD, words -> session.reword(words.around(session.board().snapshot())));
  }
}
