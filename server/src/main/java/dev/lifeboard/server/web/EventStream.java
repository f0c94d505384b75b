package dev.lifeboard.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.server.classroom.Listener;
import io.javalin.http.Context;
import io.javalin.http.Header;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A response of server-sent events that holds no thread. Javalin's own SseClient waits for the
 * network, so one device that had left the Wi-Fi would hold up its whole class.
 */
final class EventStream implements Listener, WriteListener {
  /** Jetty would keep 32 KB for each stream. */
  private static final int BUFFER_BYTES = 1024;

  private final ServletOutputStream out;
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private @Nullable String next;
  private boolean unflushed;
  private boolean started;
  private volatile boolean closed;

  private EventStream(ServletOutputStream out) {
    this.out = out;
  }

  /** Answers the request with a stream, which is handed over once the handler has returned. */
  static void open(Context ctx, Consumer<Listener> opened) throws IOException {
    ctx.contentType("text/event-stream; charset=utf-8")
        .header(Header.CACHE_CONTROL, "no-store, no-transform")
        .header("X-Accel-Buffering", "no")
        .res()
        .setBufferSize(BUFFER_BYTES);
    EventStream stream = new EventStream(ctx.res().getOutputStream());
    ctx.future(
        () -> {
          stream.out.setWriteListener(stream);
          opened.accept(stream);
          return stream.ended;
        });
  }

  @Override
  public synchronized void send(String view) {
    next = "data: " + view + "\n\n";
    write();
  }

  @Override
  public synchronized void beat() {
    if (next == null) {
      next = ":\n\n";
      write();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    ended.complete(true);
  }

  @Override
  public boolean isClosed() {
    return closed;
  }

  @Override
  public synchronized void onWritePossible() {
    started = true;
    write();
  }

  @Override
  public void onError(Throwable gone) {
    close();
  }

  private void write() {
    try {
      while (started && !closed && (unflushed || next != null) && out.isReady()) {
        String text = next;
        if (text == null) {
          unflushed = false;
          out.flush();
        } else {
          next = null;
          unflushed = true;
          out.write(text.getBytes(UTF_8));
        }
      }
    } catch (IOException | IllegalStateException gone) {
      close();
    }
  }
}
