package dev.lifeboard.client.protocol;

import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.Objects;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** An integer of any size, which travels as its digits. */
public abstract class PackedNumber implements JSObject {
  public static PackedNumber of(BigInteger value) {
    return (PackedNumber) (JSObject) JSString.valueOf(value.toString());
  }

  public final String digits() {
    return ((JSString) (JSObject) this).stringValue();
  }

  public final BigInteger unpack() {
    return Objects.requireNonNull(NumberParser.integer(digits()));
  }
}
