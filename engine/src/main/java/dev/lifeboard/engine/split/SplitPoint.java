package dev.lifeboard.engine.split;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a static method, and all code that is reached only through it, out of a page's first
 * download. A worker fetches that part of its script when it first calls the method. On the JVM
 * this means nothing.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface SplitPoint {
  /** The part with every rule family beyond Life's own, and what runs them. */
  String FAMILIES = "families";

  /** The name of the part. */
  String value();
}
