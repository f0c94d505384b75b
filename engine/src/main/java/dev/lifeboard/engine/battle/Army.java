package dev.lifeboard.engine.battle;

/**
 * One entry in a tournament, as {@link Arena#admit} gives it.
 *
 * @param cells the whole field, with red cells in its left half and no others
 */
public record Army(String name, Armies cells) {
  public Army {
    name = Names.tidy(name);
  }
}
