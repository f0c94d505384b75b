package dev.lifeboard.server.classroom;

/** One open connection that hears of a class. No method waits for the network. */
public interface Listener {
  /** Sends the member's view, in place of any that has not gone yet. */
  void send(String view);

  /** Shows the other end and any proxy that the connection is alive. */
  void beat();

  void close();

  boolean isClosed();
}
