package dev.lifeboard.engine.split;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;

/**
 * Keeps a method, and all code that is reached only through it, out of a page's first download. A
 * worker fetches that part of its script when it first calls the method. On the JVM this means
 * nothing. The method must not be overloaded.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface SplitPoint {
  /** The part with what a first frame does not need, which is fetched just after it. */
  String REST = "rest";

  /** The part with every rule family beyond Life's own, and what runs them. */
  String FAMILIES = "families";

  /** What the element leaves to its second file. A page's script is not cut here. */
  String RARE = "rare";

  /** In the order in which they run. Each may use what is in those before it. */
  List<String> PARTS = List.of(REST, FAMILIES);

  /** The name of the part. */
  String value();

  /** Whether the element, which has one later file for every part, needs this from the start. */
  boolean elementNeeds() default false;
}
