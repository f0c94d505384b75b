package dev.lifeboard.server.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HexFormat;

/** Rations saves by address. A minute's worth may come at once, as when a class presses Share. */
final class SaveLimiter {
  private static final Duration MINUTE = Duration.ofMinutes(1);

  /** One IPv6 subscriber has a whole /64 of addresses. */
  private static final int NETWORK_BYTES = 8;

  private final int perMinute;
  private final Cache<String, Bucket> buckets =
      Caffeine.newBuilder().maximumSize(50_000).expireAfterAccess(MINUTE).build();

  /** 0 is no limit. */
  SaveLimiter(int perMinute) {
    this.perMinute = perMinute;
  }

  /** Counts a save and gives 0, or gives the seconds to wait before the next is allowed. */
  long secondsToWait(InetAddress caller) {
    if (perMinute == 0) {
      return 0;
    }
    byte[] address = caller.getAddress();
    String network = HexFormat.of().formatHex(address, 0, Math.min(address.length, NETWORK_BYTES));
    ConsumptionProbe probe =
        buckets.get(network, key -> newBucket()).tryConsumeAndReturnRemaining(1);
    return probe.isConsumed()
        ? 0
        : Duration.ofNanos(probe.getNanosToWaitForRefill()).toSeconds() + 1;
  }

  private Bucket newBucket() {
    return Bucket.builder()
        .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, MINUTE))
        .build();
  }
}
