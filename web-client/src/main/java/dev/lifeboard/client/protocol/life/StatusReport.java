package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedField;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Float64Array;
import org.teavm.jso.typedarrays.Int32Array;

/** All that the page shows of a session. */
@WorkerMessage
public abstract class StatusReport implements JSObject {
  public PackedNumber generation;
  public PackedNumber population;
  public PackedField field;

  /** With the deaths, known only after a step of one generation. */
  public @Nullable PackedNumber births;

  public @Nullable PackedNumber deaths;

  /** The active rule, without its grid. */
  public String rule;

  /** The same without its marks, if it has any. */
  public String plainRule;

  /** Whether the rule can have a history. */
  public boolean takesHistory;

  public int states;

  /** A bit for each state that is a mere mark. */
  public int marks;

  public int geometry;

  /** The rule's own colours, if it has any: one for each state on a dark board, then on a light. */
  public @Nullable Int32Array colours;

  /** The state that drawing gives. */
  public int pickedState;

  /** Whether there is not even a mark on the board. */
  public boolean empty;

  public boolean bornFromNothing;

  /** Only a two-state B/S rule has them. */
  public @Nullable NeighbourCounts counts;

  /** What is typed in each field, and what is wrong with it, in the order of {@code Input}. */
  public JSArray<JSString> inputs;

  public JSArray<PackedText> problems;
  public boolean sizePending;
  public boolean soupPending;

  /** The most that a board can use here, and how many this one does. */
  public int threads;

  public int threadsInUse;

  public boolean playing;

  /** The generations a second that are achieved, if they are fewer than was asked. */
  public double shortfallRate;

  /** Whether play is held back to limit flashing. */
  public boolean slowed;

  public @Nullable PackedNumber jumpFrom;
  public @Nullable PackedNumber jumpTo;

  /** Counts the changes to the board other than running it. */
  public int changes;

  /** Counts the new runs begun. */
  public int starts;

  /** Counts the times that the page was asked to bring {@link #framed} into view. */
  public int framings;

  public @Nullable PackedBox framed;
  public @Nullable PackedBox selection;
  public @Nullable GhostReport ghost;

  /** Changes whenever the name, author and comments do. */
  public int metadata;

  /** Whether those came with a file that was just opened, and whether they may hold a script. */
  public boolean fresh;

  public boolean scripted;

  /** The number of the piece of work, how often it was edited, and the {@code Origin} of it. */
  public int work;

  public int edits;
  public int origin;
  public boolean canUndo;
  public boolean canRedo;

  /** The first and the furthest generation of the run, and where the timeline stands. */
  public PackedNumber first;

  public PackedNumber end;
  public PackedNumber position;
  public @Nullable PackedNumber cyclePeriod;

  /** Sent when it changes: pairs of a place along the run, from 0 to 1, and a population. */
  public @Nullable Float64Array graph;

  /** The status of no session, for the worker to fill in. */
  public static StatusReport blank() {
    StatusReport blank = JSObjects.create();
    PackedNumber zero = PackedNumber.of(BigInteger.ZERO);
    blank.generation = zero;
    blank.population = zero;
    blank.field = PackedField.of(Topology.INFINITE);
    blank.births = null;
    blank.deaths = null;
    blank.rule = "";
    blank.plainRule = "";
    blank.takesHistory = false;
    blank.states = 0;
    blank.marks = 0;
    blank.geometry = 0;
    blank.colours = null;
    blank.pickedState = 1;
    blank.empty = true;
    blank.bornFromNothing = false;
    blank.counts = null;
    blank.inputs = new JSArray<>();
    blank.problems = new JSArray<>();
    blank.sizePending = false;
    blank.soupPending = false;
    blank.playing = false;
    blank.shortfallRate = 0;
    blank.slowed = false;
    blank.threads = 1;
    blank.threadsInUse = 1;
    blank.jumpFrom = null;
    blank.jumpTo = null;
    blank.changes = 0;
    blank.starts = 0;
    blank.framings = 0;
    blank.framed = null;
    blank.selection = null;
    blank.ghost = null;
    blank.metadata = 0;
    blank.fresh = false;
    blank.scripted = false;
    blank.work = 0;
    blank.edits = 0;
    blank.origin = 0;
    blank.canUndo = false;
    blank.canRedo = false;
    blank.first = zero;
    blank.end = zero;
    blank.position = zero;
    blank.cyclePeriod = null;
    blank.graph = null;
    return blank;
  }
}
