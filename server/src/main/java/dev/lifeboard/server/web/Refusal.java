package dev.lifeboard.server.web;

import dev.lifeboard.engine.message.Message;
import io.javalin.http.HttpStatus;

/** Ends a request with an error status and a message for the person who made it. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  final HttpStatus status;
  final transient Message problem;

  Refusal(HttpStatus status, String key, Object... values) {
    this(status, Message.of(key, values));
  }

  Refusal(HttpStatus status, Message problem) {
    super(problem.key(), null, false, false);
    this.status = status;
    this.problem = problem;
  }

  static Refusal noSuchPage() {
    return new Refusal(HttpStatus.NOT_FOUND, "http.noSuchPage");
  }

  static Refusal overQuota() {
    return new Refusal(HttpStatus.INSUFFICIENT_STORAGE, "http.quota");
  }

  static Refusal busy() {
    return new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "http.busy");
  }
}
