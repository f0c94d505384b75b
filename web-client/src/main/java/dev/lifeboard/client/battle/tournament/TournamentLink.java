package dev.lifeboard.client.battle.tournament;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.classes.ClassStream;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.protocol.battle.BattleDocument;
import dev.lifeboard.client.protocol.battle.TournamentDocument;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Follows a class and its tournament, and sends documents until the server has stored them. */
final class TournamentLink {
  private static final String DOCUMENTS = "/documents/";
  private static final String TOURNAMENT = "tournament";
  private static final int RETRY_MILLIS = 2000;

  private final ClassApi api;
  private final ClassStream stream;
  private Data view = Data.create();
  private @Nullable TournamentDocument tournament;
  private int fetched;
  private @Nullable Message problem;
  private @Nullable Message delay;
  private boolean gone;

  TournamentLink(Seat seat) {
    api = new ClassApi(seat);
    stream =
        new ClassStream(
            api,
            this::hear,
            why -> {
              gone = true;
              problem = why;
            });
  }

  Seat seat() {
    return api.seat();
  }

  /** The class as this member may see it. */
  Data view() {
    return view;
  }

  /** Whether the class has been heard, with its tournament if it has one, and is still there. */
  boolean isReady() {
    return !gone
        && !view.isEmpty()
        && (tournament != null || !view.child("documents").has(TOURNAMENT));
  }

  @Nullable TournamentDocument tournament() {
    return tournament;
  }

  @Nullable Message problem() {
    return problem != null ? problem : delay != null ? delay : stream.trouble();
  }

  /** The army that a pupil has handed in, as a battle's document. */
  Later<Data> armyOf(Data pupil) {
    return persist(() -> api.get("/pupils/" + (long) pupil.number("id") + DOCUMENTS + "army"))
        .map(stored -> stored.child("document"));
  }

  Later<Data> handIn(Setup army) {
    Data document = BattleDocument.of(army).put("kind", Mode.BATTLE.kind());
    return persist(() -> api.put(DOCUMENTS + "army", document));
  }

  Later<Data> publish(TournamentDocument document) {
    return persist(() -> api.put(DOCUMENTS + TOURNAMENT, document.json()))
        .then(stored -> tournament = document);
  }

  private void hear(Data now) {
    view = now;
    int number = now.child("documents").integer(TOURNAMENT);
    if (number > fetched) {
      fetched = number;
      persist(() -> api.get(DOCUMENTS + TOURNAMENT))
          .map(stored -> new TournamentDocument(stored.child("document")))
          .then(document -> tournament = number == fetched ? document : tournament)
          .otherwise(why -> problem = why);
    }
  }

  /** Asks again for as long as the failure may pass, and says meanwhile what it is. */
  private Later<Data> persist(Supplier<Later<Data>> request) {
    return request
        .get()
        .always(() -> delay = null)
        .recover(
            why -> {
              if (ClassApi.isFinal(why)) {
                return Later.failed(why);
              }
              delay = why;
              Later<Boolean> rested = new Later<>();
              Window.setTimeout(() -> rested.complete(true), RETRY_MILLIS);
              return rested.chain(again -> persist(request));
            });
  }
}
