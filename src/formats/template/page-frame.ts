export type Rectangle = [left: number, bottom: number, right: number, top: number];
export type Matrix = [number, number, number, number, number, number];

/** A page as it is seen. */
export interface PageFrame {
  width: number;
  height: number;
  /** In the file's own coordinates. */
  visible: Rectangle;
  /** From the seen page, counted from its bottom left corner, to the file's own coordinates. */
  matrix: Matrix;
}

/** A file may name any two opposite corners. */
export function upright([x1, y1, x2, y2]: Rectangle): Rectangle {
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
}

/** Readers show what lies in both boxes, turned clockwise by `rotation` degrees. */
export function frameOf(mediaBox: Rectangle, cropBox: Rectangle, rotation: number): PageFrame {
  const [media, crop] = [upright(mediaBox), upright(cropBox)];
  const both: Rectangle = [
    Math.max(media[0], crop[0]),
    Math.max(media[1], crop[1]),
    Math.min(media[2], crop[2]),
    Math.min(media[3], crop[3]),
  ];
  const visible = both[2] > both[0] && both[3] > both[1] ? both : media;
  const [left, bottom, right, top] = visible;
  const [width, height] = [right - left, top - bottom];
  switch (((rotation % 360) + 360) % 360) {
    case 90:
      return { visible, width: height, height: width, matrix: [0, 1, -1, 0, right, bottom] };
    case 180:
      return { visible, width, height, matrix: [-1, 0, 0, -1, right, top] };
    case 270:
      return { visible, width: height, height: width, matrix: [0, -1, 1, 0, left, top] };
    default:
      return { visible, width, height, matrix: [1, 0, 0, 1, left, bottom] };
  }
}

/** A point that is counted from the top left corner of the seen page, in the file's own coordinates. */
export function inFile({ height, matrix: [a, b, c, d, e, f] }: PageFrame, x: number, y: number): [number, number] {
  return [a * x + c * (height - y) + e, b * x + d * (height - y) + f];
}
