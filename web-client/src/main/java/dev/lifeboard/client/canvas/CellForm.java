package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The folded form that names a single cell by its column and row, for a mode to set. */
public final class CellForm {
  private String column = "";
  private String row = "";
  private @Nullable Message problem;
  private final View why = Controls.problem(() -> problem);
  private final Field columnField =
      field("canvas.cell.column", () -> column, text -> column = text);
  private final Field rowField = field("canvas.cell.row", () -> row, text -> row = text);
  private final View buttons = View.of("div.row.cell-buttons");

  /** Sets the cell at a column and a row as they were typed, or fails with the reason. */
  public interface Setter {
    Later<?> set(String column, String row);
  }

  /** Both fields hold the number from which the mode counts. */
  public CellForm(int first) {
    column = Integer.toString(first);
    row = column;
  }

  /** Adds a button. Enter in a field presses the first. */
  public CellForm add(String key, Setter setter) {
    Runnable press =
        () -> {
          problem = null;
          setter.set(column, row).otherwise(refusal -> problem = refusal);
        };
    if (!buttons.element().hasChildNodes()) {
      columnField.onEnter(press);
      rowField.onEnter(press);
    }
    buttons.add(Controls.button(key, press));
    return this;
  }

  /** Asks a phone for its keypad, which has no minus sign. */
  public CellForm neverNegative() {
    columnField.numeric();
    rowField.numeric();
    return this;
  }

  public View view(View hint) {
    return Controls.fold(
            "canvas.cell",
            View.of(
                "div.stack", Controls.row(columnField.view(), rowField.view()), buttons, why, hint))
        .styled("group");
  }

  private Field field(String key, Supplier<String> value, Consumer<String> edited) {
    return new Field(key, value, edited).unit(key + ".unit").checked(() -> problem != null, why);
  }
}
