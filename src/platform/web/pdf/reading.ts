export interface Reading {
  /** The first page is on the screen. */
  onOpened: () => void;
  /** Every page has been drawn, and the reader has come to the end. */
  onEnd: () => void;
}
