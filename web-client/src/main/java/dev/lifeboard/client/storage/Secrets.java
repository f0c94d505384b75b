package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.Texts;
import org.teavm.jso.JSBody;

/** Makes and sends the secrets that prove who shared a board or has a place in a class. */
public final class Secrets {
  private Secrets() {}

  /** 128 random bits. Unlike the rest of Web Crypto, this works over plain HTTP. */
  @JSBody(
      script =
          "return Array.from(crypto.getRandomValues(new Uint8Array(16)),"
              + " function (b) { return (256 + b).toString(16).slice(1); }).join('');")
  public static native String create();

  /** The headers of a request, by which the server also answers in the page's language. */
  public static Data headers(String secret) {
    return Data.create().put("Lifeboard-Secret", secret).put("Accept-Language", Texts.language());
  }
}
