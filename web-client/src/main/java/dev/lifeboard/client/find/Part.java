package dev.lifeboard.client.find;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** An element of the page, with the browser's calls for reading and working it. */
abstract class Part implements JSObject {
  @JSBody(script = "return document.body;")
  static native Part page();

  /** What lies within it and matches, in the page's order. */
  @JSBody(params = "selector", script = "return Array.from(this.querySelectorAll(selector));")
  final native Part[] all(String selector);

  @JSBody(params = "selector", script = "return this.matches(selector);")
  final native boolean is(String selector);

  @JSBody(params = "selector", script = "return this.closest(selector);")
  final native @Nullable Part closest(String selector);

  @JSBody(script = "return this.parentElement;")
  final native @Nullable Part parent();

  @JSBody(script = "return this.firstElementChild;")
  final native @Nullable Part firstChild();

  @JSBody(params = "name", script = "return this.getAttribute(name) || '';")
  final native String attribute(String name);

  @JSBody(script = "return this.textContent;")
  final native String text();

  /** What it is called: its label, or else the title within it, or else its text. */
  @JSBody(
      script =
          "return (this.getAttribute('aria-label') || ((this.labels || [])[0]"
              + " || this.querySelector('strong, b') || this).textContent).trim();")
  final native String name();

  /** The contents of a shut fold have boxes too, in some browsers. */
  @JSBody(
      script =
          "return this.getClientRects().length > 0"
              + " && !this.closest('details:not([open]) > :not(summary)');")
  final native boolean isOnShow();

  /** As is all that lies under a lesson, or that a teacher has locked. */
  @JSBody(
      script =
          "return !!this.closest('[inert]') || getComputedStyle(this).visibility === 'hidden';")
  final native boolean isWithheld();

  @JSBody(script = "this.click();")
  final native void click();

  /** A fold is put at the top, so that what it holds comes into sight. */
  @JSBody(
      script =
          "this.scrollIntoView({block: this.localName === 'summary' ? 'start' : 'nearest'});"
              + " this.focus(); if (this.type === 'text') { this.select(); }")
  final native void focus();

  @JSBody(script = "this.open = true;")
  final native void unfold();

  /** Makes this option its list's choice. */
  @JSBody(script = "this.selected = true;")
  final native void select();

  @JSBody(params = "type", script = "this.dispatchEvent(new Event(type));")
  final native void tell(String type);

  /** The elements around it, outermost first, and then itself. */
  final List<Part> lineage() {
    List<Part> lineage = new ArrayList<>();
    for (Part each = this; each != null; each = each.parent()) {
      lineage.add(0, each);
    }
    return lineage;
  }
}
