package dev.lifeboard.client.protocol;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a message, whose fields are set by its factory. The nullness checker is told of it. */
@Target(ElementType.TYPE)
public @interface WorkerMessage {}
