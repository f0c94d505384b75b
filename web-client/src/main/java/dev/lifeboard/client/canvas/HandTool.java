package dev.lifeboard.client.canvas;

/** Drags the board about. */
public final class HandTool implements Tool {
  private final GestureTarget canvas;
  private final String cursor;

  public HandTool(GestureTarget canvas) {
    this(canvas, "grab");
  }

  /** With another CSS cursor, for when pointing means something too. */
  public HandTool(GestureTarget canvas, String cursor) {
    this.canvas = canvas;
    this.cursor = cursor;
  }

  @Override
  public Gesture begin(Pointer start) {
    return new Gesture() {
      private Pointer last = start;

      @Override
      public void move(Pointer pointer) {
        canvas.pan(pointer.x - last.x, pointer.y - last.y);
        last = pointer;
      }
    };
  }

  @Override
  public String cursor() {
    return cursor;
  }
}
