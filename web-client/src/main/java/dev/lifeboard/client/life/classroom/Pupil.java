package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** Does a pupil's part: opens what is sent, follows, shows their screen, and hands in. */
final class Pupil implements Role {
  private static final String SEEN = "seen";

  /** Everyone's work comes within this time of a collection, and not all at once. */
  private static final int COLLECT_MILLIS = 1500;

  private static final int NEWS_MILLIS = 8000;

  private final ClassPage page;
  private final ClassApi api;
  private final Runnable leave;
  private final OwnBoard own;
  private final Follower follower;
  private final ScreenReporter reporter;
  private final Leader leader;
  private final Outbox outbox;
  private final RequestPacer requests = new RequestPacer();
  private final LessonProgress lessons;
  private Data view = Data.create();

  /** The "number" of the last thing that was sent and opened, and whether a "lesson" is open. */
  private Data seen;

  private boolean resumesLesson;

  private int collected;
  private double collectAt;
  private @Nullable Message news;
  private double newsUntil;

  Pupil(ClassPage page, ClassApi api, Runnable leave) {
    this.page = page;
    this.api = api;
    this.leave = leave;
    own = new OwnBoard(page, api.seat());
    follower = new Follower(page, api, own);
    lessons = new LessonProgress(page.learn, api.seat());
    reporter = new ScreenReporter(page, api, lessons);
    leader = new Leader(page, api, reporter::lead);
    outbox = new Outbox(api);
    collected = outbox.collection();
    seen = api.seat().kept(SEEN);
    resumesLesson = seen.flag("lesson");
  }

  @Override
  public void hear(Data now) {
    if (now.integer("collections") != view.integer("collections")) {
      collectAt = Performance.now() + COLLECT_MILLIS * Math.random();
    }
    view = now;
    collected = Math.max(collected, you().integer("collected"));
  }

  @Override
  public void act() {
    outbox.send(() -> tell(Message.of("class.handedIn")));
    if (view.isEmpty()) {
      return;
    }
    boolean free = requests.isReady() && !follower.isBusy();
    if (view.integer("collections") > collected) {
      // Before anything more is opened, so that it is the work that was asked for.
      if (free && Performance.now() >= collectAt) {
        collected = view.integer("collections");
        handIn(collected);
      }
    } else if (isReplacementDue() && lessons.isAhead()) {
      // Only the latest lesson is reported, so its results would be lost.
      if (free) {
        handIn(0);
      }
    } else if (isFollowing()) {
      note(Math.max(sentNumber(), seen.number("number")), page.learn.lesson() != null);
      if (!requests.isBusy()) {
        follower.follow("/documents/lead", Leader.runOf(view.child("run")));
      }
    } else if (free) {
      actFreely();
    }
    own.check();
    leader.lead(
        isProjected() && !requests.isBusy() && !follower.isShowing(), you().child("documents"));
    reporter.report(isProjected());
  }

  @Override
  public void end() {
    follower.release();
    if (own.isAside() && own.isForeign() && page.learn.lesson() == null) {
      own.restore();
    }
  }

  @Override
  public View panel() {
    Seat seat = api.seat();
    return View.of(
        "div.groups",
        View.of(
            "section.group",
            View.of("h2").say(() -> Message.of("class.named", seat.code())),
            View.of("p").say(() -> Message.of("class.youAre", seat.nickname())),
            Controls.hint("class.seenByTeacher"),
            View.of("p.hint").say(() -> Message.of("class.workCount", you().integer("work")))),
        View.of(
                "div.stack",
                Controls.button("class.reopen", "folder-open", () -> openSent(false))
                    .enabled(() -> !isFollowing())
                    .visible(() -> sentNumber() > 0),
                ClassPage.tournamentLink(seat).visible(this::hasTournament))
            .visible(() -> sentNumber() > 0 || hasTournament()),
        Controls.button("class.leave", this::askToLeave).styled("quiet"));
  }

  @Override
  public View strip() {
    return View.of(
        "div",
        View.of("p").say(this::status).state("data-wrong", () -> wrong() != null),
        ClassPage.tournamentLink(api.seat()).visible(() -> hasTournament() && !isFollowing()),
        Controls.button("class.myWork", () -> attempt(own.restore()))
            .visible(() -> own.isAside() && !isFollowing() && page.learn.lesson() == null),
        Controls.button("class.handIn", () -> handIn(0))
            .styled("primary")
            .visible(() -> !isFollowing() || page.learn.lesson() != null));
  }

  private boolean isReplacementDue() {
    return isFollowing()
        ? follower.isBehind(Leader.runOf(view.child("run")))
        : sentNumber() > seen.number("number");
  }

  private void actFreely() {
    boolean wasFollowing = follower.isShowing();
    follower.release();
    if (wasFollowing && isProjected() && own.isAside() && page.learn.lesson() == null) {
      attempt(own.restore());
    } else if (sentNumber() > seen.number("number")) {
      openSent(false);
    } else if (resumesLesson && sentNumber() > 0 && page.learn.lesson() == null) {
      openSent(true);
    } else {
      resumesLesson = false;
      note(seen.number("number"), page.learn.lesson() != null);
    }
  }

  /** A tab that was closed in a lesson comes back to it, but never to a board afresh. */
  private void openSent(boolean onlyLesson) {
    double wanted = sentNumber();
    boolean isNew = wanted > seen.number("number");
    attempt(
        api.get("/documents/sent?number=" + (int) wanted)
            .chain(
                sent -> {
                  // What cannot be opened here is not tried for ever.
                  resumesLesson = false;
                  Data document = sent.child("document");
                  note(Math.max(wanted, sent.number("number")), document.has("lesson"));
                  return onlyLesson && !document.has("lesson")
                      ? Later.of(None.get())
                      : own.show(document);
                })
            .then(
                shown -> {
                  if (isNew) {
                    tell(Message.of(seen.flag("lesson") ? "class.gotLesson" : "class.gotBoard"));
                  }
                }));
  }

  private void handIn(int collection) {
    Data hidden = own.hiddenWork(isFollowing());
    Data progress = lessons.handIn();
    news = null;
    attempt(
        (hidden == null ? page.board() : Later.of(hidden))
            .then(
                board ->
                    outbox.add(
                        Data.create().put("board", board).put("progress", progress), collection)));
  }

  private void attempt(Later<?> work) {
    requests.track(work).otherwise(this::tell);
  }

  private void note(double number, boolean lesson) {
    if (number != seen.number("number") || lesson != seen.flag("lesson")) {
      seen = Data.create().put("number", number).put("lesson", lesson);
      api.seat().keep(SEEN, seen);
    }
  }

  private void tell(Message message) {
    news = message;
    newsUntil = Performance.now() + NEWS_MILLIS;
  }

  private @Nullable Message wrong() {
    Message failure = outbox.failure();
    if (failure != null) {
      return Message.of(
          ClassApi.isFinal(failure) ? "class.notHandedIn" : "class.willHandIn", failure);
    }
    return follower.problem() == null ? leader.problem() : follower.problem();
  }

  private Message status() {
    Message wrong = wrong();
    if (wrong != null || !outbox.isEmpty()) {
      return wrong == null ? Message.of("class.handingIn") : wrong;
    }
    if (news != null && Performance.now() < newsUntil) {
      return news;
    }
    if (isProjected() || isFollowing()) {
      return Message.of(isProjected() ? "class.onProjector" : "class.following");
    }
    return Message.of("class.seat", api.seat().nickname(), api.seat().code());
  }

  private void askToLeave() {
    String key = outbox.isEmpty() ? "class.leave.text" : "class.leave.unsent";
    page.confirm("class.leave", Message.of(key), () -> Later.of(true).then(yes -> leave.run()));
  }

  private boolean hasTournament() {
    return view.child("documents").has("tournament");
  }

  /** One who is on the projector leads, and so cannot follow. */
  private boolean isFollowing() {
    return view.flag("follow") && !isProjected();
  }

  private boolean isProjected() {
    return you().flag("projected");
  }

  private double sentNumber() {
    return view.child("documents").number("sent");
  }

  private Data you() {
    return view.child("you");
  }
}
