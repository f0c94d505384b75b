package dev.lifeboard.client.classes;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.LocalStore;
import dev.lifeboard.client.browser.Preferences;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSDate;

/**
 * A teacher's or a pupil's place in a class. The browser remembers each, and a tab the one that it
 * took, so several people can share a computer.
 *
 * @param nickname empty for the teacher
 */
public record Seat(String code, String secret, String nickname) {
  private static final String STORED = "classes";
  private static final String KEPT = "class.";
  private static final int FORMAT = 1;

  /** Those that this browser remembers, the last taken first. */
  public static List<Seat> all() {
    List<Seat> seats = new ArrayList<>();
    for (Data each : stored()) {
      seats.add(new Seat(each.text("code"), each.text("secret"), each.text("nickname")));
    }
    return seats;
  }

  /** This tab's place in a class, or else the last that the browser took in it. */
  public static @Nullable Seat find(String code, boolean teacher) {
    Seat found = null;
    for (Seat seat : all()) {
      boolean fits = seat.code.equals(code) && seat.isTeacher() == teacher;
      found = fits && (found == null || seat.isThisTabs()) ? seat : found;
    }
    return found;
  }

  public boolean isTeacher() {
    return nickname.isEmpty();
  }

  public boolean isThisTabs() {
    return LocalStore.readForTab(STORED).equals(secret);
  }

  /** What follows the address of a mode's page to open it in this class. */
  public String query() {
    return "?class=" + code + (isTeacher() ? "&as=teacher" : "");
  }

  /** Makes it this tab's, and has the browser remember it until a time, as a view gives that. */
  public void take(String expires) {
    List<Data> seats = others();
    seats.add(
        0,
        Data.create()
            .put("code", code)
            .put("secret", secret)
            .put("nickname", nickname)
            .put("expires", expires));
    store(seats);
    LocalStore.writeForTab(STORED, secret);
  }

  public void forget() {
    store(others());
  }

  /** What {@link #keep} stored under this name. */
  public Data kept(String name) {
    return Data.parse(Preferences.latest(KEPT + secret + "." + name));
  }

  /** Stores something in the browser for as long as it remembers this place. */
  public void keep(String name, Data value) {
    if (all().contains(this)) {
      Preferences.set(KEPT + secret + "." + name, value.json());
    }
  }

  private List<Data> others() {
    List<Data> seats = stored();
    seats.removeIf(each -> each.text("secret").equals(secret));
    return seats;
  }

  /** A day's grace allows for a clock that is wrong. */
  private static List<Data> stored() {
    List<Data> seats = Data.parse(Preferences.latest(STORED)).children("seats");
    seats.removeIf(each -> JSDate.parse(each.text("expires")) + 86_400_000 < JSDate.now());
    return seats;
  }

  /** What a later release stored is left as it is. */
  private static void store(List<Data> seats) {
    if (Data.parse(Preferences.latest(STORED)).integer("format") > FORMAT) {
      return;
    }
    String json = Data.create().put("format", FORMAT).put("seats", seats).json();
    for (String name : LocalStore.namesAfter(KEPT)) {
      if (!json.contains(name.substring(0, name.lastIndexOf('.')))) {
        Preferences.set(KEPT + name, "");
      }
    }
    Preferences.set(STORED, json);
  }
}
