package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Node;

/** What static/element/first.js, which wraps this script, lends to it as {@code self}. */
@SuppressWarnings("NullAway.Init")
abstract class Loader implements JSObject {
  /** Whether the second file has run. */
  boolean complete;

  /** The address of that file. */
  String rest;

  /** Whether the page is our own /embed/ID. */
  boolean embedded;

  /** By language. */
  Data messages;

  /** What a split point calls before it runs. */
  Callback fetchPart;

  /** Takes charge of a new element, and gives what is to hear the name of a changed attribute. */
  @JSFunctor
  interface Attacher extends JSObject {
    Callback attach(HTMLElement element, Node shadow);
  }

  @JSBody(script = "return self;")
  static native Loader get();

  /** Defines the element, with these attributes. */
  native void define(String[] attributes, Attacher attacher);

  /** Gives a promise, which is kept once the second file has run. */
  native JSObject fetchRest();
}
