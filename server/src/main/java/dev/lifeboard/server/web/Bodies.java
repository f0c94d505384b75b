package dev.lifeboard.server.web;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.server.board.BoardDocument;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.io.InputStream;

/** What routes share in taking a request's body and in answering with JSON. */
final class Bodies {
  private Bodies() {}

  static ObjectNode json() {
    return JsonNodeFactory.instance.objectNode();
  }

  static void send(Context ctx, ObjectNode json) {
    ctx.contentType("application/json; charset=utf-8").result(json.toString());
  }

  /**
   * A browser that is cut off while it sends reports a network error in place of our answer, so a
   * refused body is read on, within reason.
   */
  static void discardRest(Context ctx, InputStream body) throws IOException {
    long most = 4L * BoardDocument.MAX_BYTES;
    if (ctx.header(Header.EXPECT) == null && ctx.req().getContentLengthLong() <= most) {
      for (long left = most, skipped = 1; left > 0 && skipped > 0; left -= skipped) {
        skipped = body.skip(left);
      }
    }
  }
}
