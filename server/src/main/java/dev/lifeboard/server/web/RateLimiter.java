package dev.lifeboard.server.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.EstimationProbe;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HexFormat;

/**
 * Rations something for each caller. A period's worth may come at once, as when a class presses
 * Share.
 */
final class RateLimiter {
  /** One IPv6 subscriber has a whole /64 of addresses. */
  private static final int NETWORK_BYTES = 8;

  private final int most;
  private final Duration period;
  private final String refusal;
  private final Cache<String, Bucket> buckets;

  /** 0 is no limit. The refusal is the key of a message that takes the seconds to wait. */
  RateLimiter(int most, Duration period, String refusal) {
    this.most = most;
    this.period = period;
    this.refusal = refusal;
    buckets = Caffeine.newBuilder().maximumSize(50_000).expireAfterAccess(period).build();
  }

  /** Names the callers who count as one. */
  static String networkOf(InetAddress caller) {
    byte[] address = caller.getAddress();
    return HexFormat.of().formatHex(address, 0, Math.min(address.length, NETWORK_BYTES));
  }

  /** Counts one, or refuses the request if the caller has had their share. */
  void take(Context ctx, String caller) {
    if (most > 0) {
      ConsumptionProbe probe = bucketOf(caller).tryConsumeAndReturnRemaining(1);
      if (!probe.isConsumed()) {
        throw refuse(ctx, probe.getNanosToWaitForRefill());
      }
    }
  }

  /** Refuses as {@link #take} would, but counts nothing. */
  void check(Context ctx, String caller) {
    EstimationProbe probe = bucketOf(caller).estimateAbilityToConsume(1);
    if (!probe.canBeConsumed()) {
      throw refuse(ctx, probe.getNanosToWaitForRefill());
    }
  }

  private Refusal refuse(Context ctx, long nanos) {
    long wait = Duration.ofNanos(nanos).toSeconds() + 1;
    ctx.header(Header.RETRY_AFTER, Long.toString(wait));
    return new Refusal(HttpStatus.TOO_MANY_REQUESTS, refusal, wait);
  }

  private Bucket bucketOf(String caller) {
    return buckets.get(
        caller,
        key ->
            Bucket.builder()
                .addLimit(limit -> limit.capacity(most).refillGreedy(most, period))
                .build());
  }
}
