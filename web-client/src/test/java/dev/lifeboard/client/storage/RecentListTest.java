package dev.lifeboard.client.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecentListTest {
  private static RecentEntry entry(
      String key, boolean made, String link, Origin origin, int savedAt, int usedAt) {
    return new RecentEntry(key, "life", made, "work", link, origin, savedAt, usedAt, Summary.NONE);
  }

  @Test
  void aRunOrALinkDoesNotDisplaceTheOwnBoard() {
    RecentEntry drawing = entry("drawing", true, "", Origin.EMPTY, 20, 20);
    List<RecentEntry> entries =
        new ArrayList<>(
            List.of(
                entry("running", false, "", Origin.RANDOM, 90, 10),
                drawing,
                entry("untouched", false, "", Origin.RANDOM, 95, 0),
                entry("answer", true, "abc", Origin.LINK, 50, 50),
                entry("soup at a link", false, "abc", Origin.RANDOM, 60, 60)));
    assertThat(new RecentList(entries).own("life")).isEqualTo(drawing);
    assertThat(new RecentList(entries).own("battle")).isNull();

    entries.add(entry("drawing, run on", false, "", Origin.EMPTY, 30, 20));
    assertThat(new RecentList(entries).own("life").key()).isEqualTo("drawing, run on");
  }

  @Test
  void aLinkOffersItsChangesBeforeOtherWorkBegunOnItsPage() {
    RecentEntry other = entry("other", true, "abc", Origin.EMPTY, 70, 70);
    RecentEntry changes = entry("changes", true, "abc", Origin.LINK, 50, 50);
    RecentList list =
        new RecentList(List.of(other, changes, entry("run", false, "abc", Origin.LINK, 80, 50)));
    assertThat(list.changesTo("abc")).isEqualTo(changes);
    assertThat(list.changesTo("xyz")).isNull();
    assertThat(new RecentList(List.of(other)).changesTo("abc")).isEqualTo(other);
  }

  @Test
  void onlyViewsMakeWayHoweverMuchWasMade() {
    List<RecentEntry> entries = new ArrayList<>();
    for (int time = 0; time < 1000; time++) {
      entries.add(entry("" + time, time < 500, "", Origin.RANDOM, time, time));
    }
    List<RecentEntry> surplus = new RecentList(entries).surplus("life");
    assertThat(surplus).hasSize(500 - RecentList.MAX_VIEWS).noneMatch(RecentEntry::made);
  }
}
