package dev.lifeboard.client.storage;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.LocalStore;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSDate;

/**
 * Keeps a mode's work in the browser, so that whatever a person made can be got back.
 *
 * <p>Each piece of work has a record, which only an edit in the tab that made it writes over. Runs,
 * zooms and untouched boards go to another record, the tab's view, and so can displace nothing.
 */
public final class Autosave {
  /** In the address, the key of the autosave to open. */
  public static final String PARAMETER = "recent";

  private static final String TOPIC = "autosave";

  /** While running, saving rests this many times as long as it works: under 5% of the time. */
  private static final int REST_FACTOR = 25;

  private static final int MIN_REST_MILLIS = 1000;
  private static final int RETRY_MILLIS = 5000;

  /** Whatever the mode needs to come back, which may hold typed arrays, and how to list it. */
  public record Snapshot(Data content, Summary summary) {}

  /** An autosave that has been read. */
  public record Saved(RecentEntry entry, Data content) {}

  private static final class Work {
    final Origin origin;
    final String link;
    String key = "";
    double usedAt;

    /** Its latest edit, until that has been written. */
    @Nullable Supplier<Later<Snapshot>> unsaved;

    Work(Origin origin, String link, double usedAt) {
      this.origin = origin;
      this.link = link;
      this.usedAt = usedAt;
    }
  }

  private final TabIdentity tab = new TabIdentity();
  private final String link = Links.current();
  private final String kind;
  private final Supplier<Later<Snapshot>> view;
  private final Notices notices;
  private final List<Work> edited = new ArrayList<>();

  private Work work = new Work(Origin.RANDOM, link, 0);

  /** The link that the board last came from, to which a rewind may bring it back. */
  private String sourceLink = link;

  private boolean viewChanged;
  private boolean hasWritten;
  private @Nullable Later<Data> writing;
  private @Nullable Later<Data> queued;
  private @Nullable Message failure;
  private double restUntil;
  private int timer;

  /** The view is the board as it is at the moment, however it got there. */
  public Autosave(String kind, Notices notices, Supplier<Later<Snapshot>> view) {
    this.kind = kind;
    this.notices = notices;
    this.view = view;
    Links.onChange(() -> Location.current().reload());
    // While the page lay in the browser's history, a later one may have taken its work further.
    Window.current().addEventListener("pagehide", event -> settled().then(done -> work.key = ""));
  }

  /**
   * The autosave to come back to: the one that the address names, or what this tab last showed, or
   * the person's own board. At a link it is only ever what a reload interrupted. With none to come
   * back to, it fails.
   */
  public Later<Saved> restore() {
    String asked = Browser.takeParameter(PARAMETER);
    String shown = LocalStore.readForTab(bookmark(link));
    if (!link.isEmpty() && shown.isEmpty() && Browser.wasReloaded()) {
      // The first release left no bookmark, and named the record after the tab.
      return Recent.list()
          .chain(list -> Recent.entry(kind + ".link/" + tab.inherited))
          .chain(entry -> entry.link().equals(link) ? read(entry) : Later.failed(Recent.GONE));
    }
    if (!link.isEmpty()) {
      boolean interrupted = (hasWritten || Browser.wasReloaded()) && shown.startsWith(link + " ");
      return Recent.entry(interrupted ? shown.substring(link.length() + 1) : "").chain(this::read);
    }
    String wanted =
        !asked.isEmpty() ? asked : shown.isEmpty() ? kind + "/" + tab.inherited : shown.trim();
    return Recent.entry(wanted)
        .recover(
            missing ->
                Recent.list()
                    .chain(
                        list -> {
                          RecentEntry found = list.withKey(wanted);
                          if (found == null && !asked.isEmpty()) {
                            notices.warn("restore", missing);
                          }
                          RecentEntry own = found == null ? list.own(kind) : found;
                          return own == null ? Later.failed(missing) : Later.of(own);
                        }))
        .chain(this::read);
  }

  public Later<Saved> read(RecentEntry entry) {
    return Recent.content(entry).map(content -> new Saved(entry, content));
  }

  /** Says that the page shows an autosave. Another tab's work is continued in a copy. */
  public void resumed(RecentEntry entry) {
    sourceLink = entry.origin() == Origin.LINK ? entry.link() : link;
    work = new Work(entry.origin(), sourceLink, entry.usedAt());
    work.key = entry.workKey().startsWith(ownPrefix()) ? entry.workKey() : "";
    mark(entry);
  }

  /** Says that the page shows a board that nobody chose: its link's, or a first one. */
  public void arrived(Origin origin) {
    work = new Work(origin, link, 0);
    LocalStore.writeForTab(bookmark(link), "");
  }

  /** Says that the person has put another piece of work in place of the last. */
  public void begin(Origin origin) {
    work = new Work(origin, origin == Origin.LINK ? sourceLink : link, JSDate.now());
  }

  /**
   * Saves the work as the person has just made it. The snapshot may be asked for later, and must
   * still be of this moment.
   */
  public void keep(Supplier<Later<Snapshot>> made) {
    work.unsaved = made;
    work.usedAt = JSDate.now();
    if (!edited.contains(work)) {
      edited.add(work);
    }
    viewChanged = false;
    flush();
  }

  /** Says that the restored snapshot is of no use, and keeps it from being written over. */
  public void setAside(Message why) {
    tab.renew();
    notices.warn("restore", why);
  }

  /** Drops the oldest views, beyond their limit. */
  public void prune() {
    Recent.list().chain(list -> Recent.delete(list.surplus(kind)));
  }

  /** Drops a save that was put off by {@link #saveSoon}. */
  public void cancelSoon() {
    Window.clearTimeout(timer);
  }

  /** Saves the view now, or straight after the save under way. */
  public void save() {
    viewChanged = true;
    flush();
  }

  /** Completes when the saves asked for so far are over, however they went. */
  public Later<Data> settled() {
    Later<Data> last = queued == null ? writing : queued;
    return last == null ? Later.of(Data.create()) : last;
  }

  /** Saves the view once changes have stopped for a moment: for a move of the camera. */
  public void saveSoon() {
    Window.clearTimeout(timer);
    timer = Window.setTimeout(this::save, 300);
  }

  /** Saves if it has rested long enough since the last time: call it at every frame of a run. */
  public void saveWhileRunning() {
    if (writing == null && Performance.now() >= restUntil) {
      save();
    }
  }

  private void flush() {
    Window.clearTimeout(timer);
    if (writing == null) {
      writeAll(new Later<>());
    } else if (queued == null) {
      queued = new Later<>();
    }
  }

  /** One that fails does not hold up the rest, as it may only be too large. */
  private void writeAll(Later<Data> over) {
    double began = Performance.now();
    List<Message> problems = new ArrayList<>();
    Function<Message, Later<Data>> note =
        problem -> {
          problems.add(problem);
          return Later.of(Data.create());
        };
    writing = over;
    Later<Data> round = Later.of(Data.create());
    for (Work each : new ArrayList<>(edited)) {
      round = round.chain(done -> writeMade(each).recover(note));
    }
    round
        .chain(done -> viewChanged ? writeView().recover(note) : Later.of(done))
        .then(
            done -> {
              restUntil =
                  Performance.now()
                      + Math.max(MIN_REST_MILLIS, REST_FACTOR * (Performance.now() - began));
              problems.removeIf(problem -> !problem.key().startsWith(TOPIC));
              report(problems.isEmpty() ? null : problems.get(0));
              Later<Data> next = queued;
              writing = null;
              queued = null;
              if (next != null) {
                writeAll(next);
              }
              over.complete(done);
            });
  }

  private Later<Data> writeMade(Work made) {
    Supplier<Later<Snapshot>> source = made.unsaved;
    made.unsaved = null;
    edited.remove(made);
    return requireNonNull(source)
        .get()
        .chain(
            snapshot ->
                write(made, true, snapshot)
                    .otherwise(
                        problem -> {
                          if (made.unsaved == null) {
                            made.unsaved = () -> Later.of(snapshot);
                            edited.add(made);
                          }
                        }));
  }

  private Later<Data> writeView() {
    viewChanged = false;
    return view.get().chain(snapshot -> write(work, false, snapshot));
  }

  private Later<Data> write(Work of, boolean made, Snapshot snapshot) {
    of.key = of.key.isEmpty() ? ownPrefix() + Browser.newSeed() + "-" + Browser.newSeed() : of.key;
    String key = made ? of.key : ownPrefix() + (link.isEmpty() ? "view" : "link-view");
    RecentEntry entry =
        new RecentEntry(
            key,
            kind,
            made,
            of.key,
            of.link,
            of.origin,
            JSDate.now(),
            of.usedAt,
            snapshot.summary());
    // Before the write, as the page may be gone by the time that it ends.
    Runnable unmark = of.equals(work) ? mark(entry) : () -> {};
    return Recent.write(entry, snapshot.content())
        .then(done -> hasWritten = true)
        .otherwise(problem -> unmark.run());
  }

  /** Has a reload, or a return from another mode, come back to this; returns what undoes that. */
  private Runnable mark(RecentEntry entry) {
    String before = LocalStore.readForTab(bookmark(link));
    // At a link that did not open, a reload tries it again until the person does something.
    if (link.isEmpty() || entry.origin() == Origin.LINK || entry.usedAt() > 0) {
      LocalStore.writeForTab(bookmark(link), link + " " + entry.key());
    }
    if (!link.isEmpty() && entry.made() && entry.origin() != Origin.LINK) {
      LocalStore.writeForTab(bookmark(""), entry.key());
    }
    return () -> LocalStore.writeForTab(bookmark(link), before);
  }

  private String bookmark(String atLink) {
    return "shown." + kind + (atLink.isEmpty() ? "" : ".link");
  }

  private String ownPrefix() {
    return kind + "/" + tab.name() + "/";
  }

  /** Tells of a failure to read or write, once until it changes; null is for a success. */
  public void report(@Nullable Message problem) {
    if (problem == null) {
      notices.dismiss(TOPIC);
    } else if (failure == null || !failure.key().equals(problem.key())) {
      notices.warn(TOPIC, problem);
    }
    failure = problem;
    if (problem != null && !edited.isEmpty()) {
      Window.clearTimeout(timer);
      timer = Window.setTimeout(this::flush, RETRY_MILLIS);
    }
  }
}
