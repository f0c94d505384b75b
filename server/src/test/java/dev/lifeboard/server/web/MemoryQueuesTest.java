package dev.lifeboard.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemoryQueuesTest {
  private final MemoryQueues memory = new MemoryQueues(2);

  @Test
  void smallerBoardsPassWhileLargeOnesHoldEveryTurn() throws IOException {
    assertThat(holdingLargeTurns(2)).containsExactly(1, 8);
  }

  @Test
  void aShortTextOfManyCellsMovesToTheQueueThatHasRoomForIt() throws IOException {
    List<Integer> granted = new ArrayList<>();
    memory.inTurn(
        100,
        megabytes -> {
          granted.add(megabytes);
          if (megabytes < 50) {
            throw new InputException("pattern.tooIntricate", megabytes);
          }
          return true;
        });
    assertThat(granted).containsExactly(1, 8, 64);
  }

  private List<Integer> holdingLargeTurns(int count) throws IOException {
    return count > 0
        ? memory.inTurn(8 << 20, megabytes -> holdingLargeTurns(count - 1))
        : List.of(
            memory.inTurn(100, megabytes -> megabytes),
            memory.inTurn(100_000, megabytes -> megabytes));
  }
}
