import { type Engine, floatsAt, scratchBytes } from './pdfium.ts';

export type Rectangle = [x0: number, y0: number, x1: number, y1: number];

const objectTypes = { image: 3, form: 5 };
const linkAnnotation = 2;

/** Where the page draws pictures, including those inside forms. */
export function findPictures(engine: Engine, page: number): { pictures: Rectangle[]; objectCount: number } {
  const { pdfium, scratch } = engine;
  const pictures: Rectangle[] = [];
  let objectCount = 0;

  const visit = (object: number, forms: number[][]): void => {
    const type = pdfium.FPDFPageObj_GetType(object);
    objectCount++;
    if (type === objectTypes.image) {
      pdfium.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
      pictures.push(forms.reduce(transform, floatsAt(engine, 4) as Rectangle));
    } else if (type === objectTypes.form) {
      pdfium.FPDFPageObj_GetMatrix(object, scratch);
      const within = [floatsAt(engine, 6), ...forms];
      for (let index = 0, count = pdfium.FPDFFormObj_CountObjects(object); index < count; index++) {
        visit(pdfium.FPDFFormObj_GetObject(object, index), within);
      }
    }
  };
  for (let index = 0, count = pdfium.FPDFPage_CountObjects(page); index < count; index++) {
    visit(pdfium.FPDFPage_GetObject(page, index), []);
  }
  return { pictures, objectCount };
}

/** The upright rectangle around a rectangle moved by a PDF matrix. */
export function transform(
  [x0, y0, x1, y1]: Rectangle,
  [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[],
): Rectangle {
  const xs = [a * x0 + c * y0, a * x0 + c * y1, a * x1 + c * y0, a * x1 + c * y1];
  const ys = [b * x0 + d * y0, b * x0 + d * y1, b * x1 + d * y0, b * x1 + d * y1];
  return [Math.min(...xs) + e, Math.min(...ys) + f, Math.max(...xs) + e, Math.max(...ys) + f];
}

/** The note or value of each annotation, links aside; empty for one that only draws. */
export function readAnnotationNotes({ pdfium, scratch }: Engine, page: number): string[] {
  const notes: string[] = [];
  const [value, room] = [scratch + 16, scratchBytes - 16];
  for (let index = 0, count = pdfium.FPDFPage_GetAnnotCount(page); index < count; index++) {
    const annotation = pdfium.FPDFPage_GetAnnot(page, index);
    if (!annotation) continue;
    for (const key of pdfium.FPDFAnnot_GetSubtype(annotation) === linkAnnotation ? [] : ['Contents', 'V']) {
      Buffer.from(pdfium.memory.buffer).write(`${key}\0`, scratch, 'latin1');
      const length = pdfium.FPDFAnnot_GetStringValue(annotation, scratch, value, room);
      const end = value + Math.max(0, length - 2);
      notes.push(length > room ? '\ufffd' : Buffer.from(pdfium.memory.buffer).toString('utf16le', value, end));
    }
    pdfium.FPDFPage_CloseAnnot(annotation);
  }
  return notes;
}
