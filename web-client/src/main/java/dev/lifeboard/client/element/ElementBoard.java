package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.ShapePainter;
import dev.lifeboard.client.life.scripting.Scriptable;
import dev.lifeboard.client.life.session.GenerationCount;
import dev.lifeboard.client.life.worker.SessionStatus;
import dev.lifeboard.client.protocol.files.WrittenFile;
import dev.lifeboard.client.protocol.life.BoardSummary;
import dev.lifeboard.client.timing.Speed;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.format.GollyReading;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.split.SplitPoint;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The board of one element, from when it is first seen or called: it opens patterns as told. */
final class ElementBoard implements Scriptable {
  private static final double USUAL_SPEED = 15;
  private static final String PATTERN = "pattern";

  final Runner runner;

  private final HTMLElement host;
  private final Notices notices = new Notices();
  private Options options = new Options(name -> null);
  private PatternFile words;
  private @Nullable ScriptHost script;
  private double suggestedSpeed = USUAL_SPEED;
  private String link = "";

  /** The latest opening. Calls wait for it, and fail with it. */
  private Later<Boolean> opening = Later.of(true);

  /** Counts changes of markup, so that a pattern that comes late is passed over. */
  private int sources;

  ElementBoard(HTMLElement host) {
    this.host = host;
    runner = new Runner(host, notices);
    words = PatternFile.of(runner.session.board().snapshot());
    new Screen(runner, notices, () -> options, () -> link);
  }

  void setOptions(Options chosen) {
    Options before = options;
    options = chosen;
    runner.colours.setOptions(chosen);
    runner.aim.setOptions(chosen);
    runner.tell(session -> session.loopAt(chosen.loop));
    suggestSpeed(suggestedSpeed);
    if (chosen.autoplay && !before.autoplay && sources > 0) {
      opening.then(opened -> autoplay());
    }
    for (int at = 0; at < Options.NAMES.size(); at++) {
      Message problem = at < chosen.problems.size() ? chosen.problems.get(at) : null;
      if (problem == null) {
        notices.dismiss("option" + at);
      } else if (before.problems.indexOf(problem) != at) {
        complain("option" + at, problem);
      }
    }
  }

  /** Shows a problem in the element, and tells the page. */
  void complain(String topic, Message problem) {
    notices.warn(topic, problem);
    HostEvents.dispatch(host, "error", Data.create().put("message", Texts.of(problem)));
    Scheduler.wake(runner);
  }

  void dismiss(String topic) {
    notices.dismiss(topic);
  }

  /** Opens what the markup gives. If that fails, the board is left empty. */
  void openMarkup(Later<Data> document) {
    int mine = ++sources;
    opening = document.chain(found -> Rest.attempt(() -> mine == sources && open(found, true)));
    opening.otherwise(
        problem -> {
          if (mine == sources) {
            open(Source.holding(""), false);
            complain(PATTERN, problem);
          }
        });
  }

  /** If the text is refused, the board stays as it was. */
  @Override
  public Later<BoardSummary> load(String text) {
    int mine = sources;
    Later<Boolean> before = opening;
    Later<Boolean> loading =
        before
            .recover(problem -> Later.of(false))
            .chain(settled -> Rest.attempt(() -> mine == sources && openText(text)))
            .otherwise(problem -> complain(PATTERN, problem));
    opening = loading.recover(problem -> before);
    return loading.map(this::summary);
  }

  private boolean openText(String text) {
    show(GollyReading.choose(PatternReader.read(text), false), Data.create(), false);
    return true;
  }

  /** An element with no pattern is an empty plane, to draw on or to load into. */
  private boolean open(Data document, boolean byMarkup) {
    String text = document.text("pattern");
    boolean stored = document.has("kind");
    PatternFile file =
        text.trim().isEmpty()
            ? PatternFile.of(Board.of(LifeRule.LIFE, Topology.INFINITE, Pattern.EMPTY))
            : PatternReader.read(text, ReadOptions.DEFAULT.withLenient(stored));
    show(file, document.child("settings"), byMarkup);
    if (stored) {
      link = Source.appLink(Source.srcOf(host));
    } else {
      showWarning(file);
    }
    return true;
  }

  /**
   * A mistyped cell is only a warning to the reader of files, but the page's author must see it.
   */
  private void showWarning(PatternFile file) {
    for (Message warning : file.warnings()) {
      // A script that changes cells has a caption of its own.
      if (!warning.key().endsWith(".changesCells")) {
        notices.show(PATTERN, warning);
        return;
      }
    }
  }

  private void show(PatternFile file, Data settings, boolean byMarkup) {
    if (file.board().rule().geometry() != Geometry.SQUARE) {
      useShapes();
    }
    if (script == null && file.scriptFrame() != null) {
      followScripts();
    }
    runner.tell(session -> session.open(file.board()));
    words = file;
    link = "";
    notices.dismiss(PATTERN);
    notices.dismiss("halt");
    runner.colours.setSettings(settings);
    runner.aim.open(settings.child("view"));
    double shared = Speed.parse(settings.text("speed"));
    suggestSpeed(shared > 0 ? shared : USUAL_SPEED);
    if (script != null) {
      tellScript(script, byMarkup && options.mayAutostart);
    }
    runner.render();
    if (byMarkup && options.autoplay) {
      autoplay();
    }
    runner.dispatch("load");
  }

  @SplitPoint(SplitPoint.RARE)
  private static void useShapes() {
    BoardPainter.useShapes(new ShapePainter());
  }

  @SplitPoint(SplitPoint.RARE)
  private void followScripts() {
    script = new ScriptHost(runner, this::suggestSpeed);
  }

  @SplitPoint(SplitPoint.RARE)
  private void tellScript(ScriptHost follower, boolean mayAutostart) {
    follower.open(words, mayAutostart);
  }

  private void suggestSpeed(double perSecond) {
    suggestedSpeed = perSecond > 0 ? perSecond : suggestedSpeed;
    runner.tell(session -> session.setSpeed(options.speed > 0 ? options.speed : suggestedSpeed));
  }

  private void autoplay() {
    if (!Browser.prefersReducedMotion()) {
      runner.setPlaying(true);
    }
  }

  @Override
  public Later<BoardSummary> advance(String generations) {
    return opening
        .map(opened -> GenerationCount.fromProgram(generations))
        .chain(count -> seek(runner.session.board().generation().add(count).toString()));
  }

  Later<BoardSummary> seek(String generation) {
    return opening
        .chain(opened -> runner.seek(GenerationCount.fromProgram(generation)))
        .map(this::summary);
  }

  @Override
  public Later<BoardSummary> describe() {
    return opening.map(this::summary);
  }

  private BoardSummary summary(boolean opened) {
    return SessionStatus.summary(runner.session.board(), words.warnings());
  }

  @Override
  public Later<?> setPlaying(boolean playing) {
    return opening.then(opened -> runner.setPlaying(playing));
  }

  @Override
  public Later<WrittenFile> write(String formatId, boolean force) {
    return opening
        .map(opened -> words.withBoard(runner.session.board().snapshot()))
        .chain(file -> Rest.attempt(() -> written(file, formatId, force)));
  }

  @SplitPoint(SplitPoint.RARE)
  private static WrittenFile written(PatternFile file, String formatId, boolean force) {
    return WrittenFile.of(file, formatId, force);
  }
}
