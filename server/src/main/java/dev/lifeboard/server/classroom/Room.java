package dev.lifeboard.server.classroom;

import dev.lifeboard.server.store.StoredClass;
import dev.lifeboard.server.store.StoredClass.Versions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One class as this server last read it, with those who listen to it here. */
final class Room {
  /** More are a member's dead connections, of which a dropped Wi-Fi says nothing. */
  private static final int STREAMS_A_MEMBER = 4;

  private static final class Subscription {
    final long member;
    final Listener listener;
    @Nullable Member told;

    Subscription(long member, Listener listener) {
      this.member = member;
      this.listener = listener;
    }
  }

  private final List<Subscription> subscriptions = new ArrayList<>();
  private StoredClass state;

  Room(StoredClass state) {
    this.state = state;
  }

  synchronized StoredClass state() {
    return state;
  }

  synchronized void add(long member, Listener listener) {
    List<Subscription> own =
        subscriptions.stream()
            .filter(each -> each.member == member && !each.listener.isClosed())
            .toList();
    if (own.size() >= STREAMS_A_MEMBER) {
      own.get(0).listener.close();
    }
    Subscription added = new Subscription(member, listener);
    subscriptions.add(added);
    tell(added);
  }

  /** Takes a reading of the class, unless a later one has overtaken it. */
  synchronized void update(StoredClass read) {
    if (read.versions().settled() > state.versions().settled()) {
      state = read;
      subscriptions.forEach(this::tell);
    }
  }

  /** Notes that screens have come, which only the teacher hears of. */
  synchronized void advance(Versions read) {
    if (read.settled() == state.versions().settled() && read.latest() > state.versions().latest()) {
      state = state.at(read);
      subscriptions.stream().filter(each -> each.member == StoredClass.TEACHER).forEach(this::tell);
    }
  }

  /** Forgets the listeners that have closed, and counts the rest. */
  synchronized int count() {
    subscriptions.removeIf(each -> each.listener.isClosed());
    return subscriptions.size();
  }

  synchronized List<Listener> listeners() {
    return subscriptions.stream().map(each -> each.listener).toList();
  }

  /** One who was removed is cut off, and learns why on coming back. */
  private void tell(Subscription to) {
    Member member = Member.withId(state, to.member).orElse(null);
    if (member == null) {
      to.listener.close();
      return;
    }
    if (to.told == null || !member.seesSameAs(to.told)) {
      to.listener.send(member.view().toString());
    }
    to.told = member;
  }
}
