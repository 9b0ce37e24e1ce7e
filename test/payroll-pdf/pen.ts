export const right = (x, text, style = {}) => [x, text, { ...style, align: 'right' }];
export const centre = (x, text, style = {}) => [x, text, { ...style, align: 'centre' }];
export const bold = { font: 'Helvetica-Bold' };
export const small = { size: 6 };

/** Collects text by position; `x` and `y` are the corner of the payslip on its page. */
export function penAt(marks, x, y) {
  const pen = {
    /** Each cell is `[x, text, style?]`. */
    row(top, cells, style = {}) {
      for (const [left, text, own] of cells) {
        if (text)
          marks.push({ x: x + left, y: y + top, text: String(text), font: 'Helvetica', size: 8, ...style, ...own });
      }
    },
    /** Labels on one row and their values on the next; each field is `[x, label, value, style?]`. */
    boxes(top, fields, labelStyle = small) {
      pen.row(
        top,
        fields.map(([left, label, , style]) => [left, label, style]),
        labelStyle,
      );
      pen.row(
        top + 10,
        fields.map(([left, , value, style]) => [left, value, style]),
      );
    },
    /** A text report: whole lines in a monospaced font. */
    lines(top, lines, style = {}) {
      for (const [at, line] of lines.entries()) pen.row(top + at * 10, [[0, line]], { font: 'Courier', ...style });
    },
    frame(left, top, width, height) {
      marks.push({ frame: [x + left, y + top, width, height] });
    },
  };
  return pen;
}

/** Report writers store text in any order, so the marks are drawn in a fixed scramble. */
export function drawMarks(document, marks) {
  const scrambled = marks.map((mark, at) => [((at * 7919) % 104729) % 97, mark]).sort(([one], [other]) => one - other);
  for (const [, mark] of scrambled) {
    if (mark.frame)
      document
        .lineWidth(0.5)
        .rect(...mark.frame)
        .stroke();
    else drawText(document, mark);
  }
}

function drawText(document, { x, y, text, font, size, align, angle, spacing = 0, echo }) {
  document.font(font).fontSize(size);
  const left = align ? x - document.widthOfString(text) / (align === 'right' ? 1 : 2) : x;
  if (angle) document.save().rotate(angle, { origin: [x, y] });
  for (const shift of echo ? [0, 0.3] : [0]) {
    document.text(text, left + shift, y, { lineBreak: false, baseline: 'alphabetic', characterSpacing: spacing });
  }
  if (angle) document.restore();
}
