// Types for Lifeboard's <life-board> element, which lifeboard.js defines.

/** A whole number. Those beyond 2^53 are given as bigints. */
type LifeCount = number | bigint;

interface LifeBoardStatus {
  /** With its grid, as in "B3/S23:T40,30". */
  rule: string;
  generation: LifeCount;
  population: LifeCount;
  /** The box around the live cells, in Golly's coordinates, or null if there are none. */
  bounds: { x: LifeCount; y: LifeCount; width: LifeCount; height: LifeCount } | null;
  /** What did not come through as the pattern was written. */
  warnings: string[];
  /** Under a rule of more than two states, the count of each state on the board but 0. */
  states?: Record<string, LifeCount>;
}

interface LifeBoardMoment {
  generation: LifeCount;
  population: LifeCount;
}

interface LifeBoardEventMap extends Omit<HTMLElementEventMap, "load" | "error"> {
  /** A pattern was opened. */
  load: CustomEvent<LifeBoardMoment>;
  /** The board is at another generation. Fast play passes over some. */
  generation: CustomEvent<LifeBoardMoment>;
  /** The reader drew or erased. */
  edit: CustomEvent<LifeBoardMoment>;
  /** The element shows this message. */
  error: CustomEvent<{ message: string }>;
}

/** A call that fails rejects with an Error whose message is fit to show. */
interface LifeBoardElement extends HTMLElement {
  /** Opens a pattern in any format, paused. */
  load(text: string): Promise<LifeBoardStatus>;
  /** Runs this many more generations at full speed, and then pauses. */
  advance(generations: LifeCount | string): Promise<LifeBoardStatus>;
  /** Goes forward or back to a generation, and pauses there. */
  seek(generation: LifeCount | string): Promise<LifeBoardStatus>;
  play(): Promise<LifeBoardStatus>;
  pause(): Promise<LifeBoardStatus>;
  status(): Promise<LifeBoardStatus>;
  /** The board as text, by default RLE. A format in which it would run otherwise needs `force`. */
  export(format?: "rle" | "mc" | "cells" | "life106" | "board" | "csv", options?: { force?: boolean }): Promise<string>;
  export(format: "npy", options?: { force?: boolean }): Promise<Uint8Array>;

  addEventListener<Type extends keyof LifeBoardEventMap>(
    type: Type,
    listener: (this: LifeBoardElement, event: LifeBoardEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
  removeEventListener<Type extends keyof LifeBoardEventMap>(
    type: Type,
    listener: (this: LifeBoardElement, event: LifeBoardEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
}

interface HTMLElementTagNameMap {
  "life-board": LifeBoardElement;
}
