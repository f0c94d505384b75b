package dev.lifeboard.server.classroom;

import dev.lifeboard.server.store.ClassStore;
import dev.lifeboard.server.store.StoredClass;
import dev.lifeboard.server.store.StoredClass.Versions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Tells listeners of each change to their class. The database is the only truth: a change is stored
 * first and then read back, at once by the server that made it and at the next poll by any other.
 */
public final class Rooms {
  private static final int MAX_LISTENERS = 4000;

  private final ClassStore store;
  private final Map<String, Room> rooms = new ConcurrentHashMap<>();
  private final AtomicInteger listeners = new AtomicInteger();

  public Rooms(ClassStore store) {
    this.store = store;
  }

  /** The class as it is stored now, which its listeners then know too. */
  public Optional<StoredClass> current(String code) {
    Room room = rooms.get(code);
    return room == null
        ? store.find(code)
        : catchUp(code, room, store.versions(List.of(code)).get(code));
  }

  /** The class as of the last poll, if anyone listens to it here. */
  public Optional<StoredClass> recent(String code) {
    return Optional.ofNullable(rooms.get(code)).map(Room::state);
  }

  public boolean isFull() {
    return listeners.get() >= MAX_LISTENERS;
  }

  /** Sends the member's view now, and again whenever it changes. */
  public void listen(Member member, Listener listener) {
    listeners.incrementAndGet();
    rooms.compute(
        member.code(),
        (code, known) -> {
          Room room = known == null ? new Room(member.state()) : known;
          room.update(member.state());
          room.add(member.id(), listener);
          return room;
        });
  }

  /** Finds what other servers have changed, and which classes have expired. */
  public void poll() {
    for (String code : rooms.keySet()) {
      rooms.computeIfPresent(code, (same, room) -> room.count() == 0 ? null : room);
    }
    Map<String, Room> open = Map.copyOf(rooms);
    listeners.set(open.values().stream().mapToInt(Room::count).sum());
    if (!open.isEmpty()) {
      Map<String, Versions> stored = store.versions(open.keySet());
      open.forEach((code, room) -> catchUp(code, room, stored.get(code)));
    }
  }

  public void beat() {
    rooms.values().forEach(room -> room.listeners().forEach(Listener::beat));
  }

  /** Cuts every listener off, to come back to whichever server answers. */
  void closeAll() {
    rooms.values().forEach(room -> room.listeners().forEach(Listener::close));
  }

  private Optional<StoredClass> catchUp(String code, Room room, @Nullable Versions stored) {
    if (stored == null) {
      rooms.remove(code, room);
      room.listeners().forEach(Listener::close);
      return Optional.empty();
    }
    if (stored.settled() > room.state().versions().settled()) {
      store.find(code).ifPresent(room::update);
    }
    room.advance(stored);
    return Optional.of(room.state());
  }
}
