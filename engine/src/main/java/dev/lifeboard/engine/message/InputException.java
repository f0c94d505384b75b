package dev.lifeboard.engine.message;

/** Refuses something that a person supplied, with a message for them. It never signals our bugs. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Message problem;

  public InputException(String key, Object... values) {
    this(Message.of(key, values));
  }

  public InputException(Message problem) {
    super(problem.key() + " " + problem.values());
    this.problem = problem;
  }

  /** The problem as an English sentence. */
  @Override
  public String getMessage() {
    // A copy that was serialised has lost its problem.
    return problem == null ? String.valueOf(super.getMessage()) : English.of(problem);
  }

  /** The problem as a key and values, to be put into any language. */
  public Message problem() {
    return problem;
  }
}
