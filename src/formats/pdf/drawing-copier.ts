import {
  decodePDFRawStream,
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFName,
  PDFNull,
  PDFNumber,
  type PDFObject,
  PDFRawStream,
  PDFRef,
} from '@cantoo/pdf-lib';
import { decodeName, type ResourceKind, scanContent } from './content-names.ts';
import { drawingKeys } from './drawing-keys.ts';

const key = PDFName.of;
const nameOf = (name: PDFName): string => decodeName(name.asString().slice(1));

export function dictAt(dict: PDFDict | undefined, name: string): PDFDict | undefined {
  const value = dict?.lookup(key(name));
  return value instanceof PDFDict ? value : undefined;
}

export function decodeContent(stream: PDFObject | undefined): Uint8Array {
  if (!(stream instanceof PDFRawStream)) throw new Error('A content stream is missing');
  if (stream.dict.has(key('DecodeParms')) && dictAt(stream.dict, 'DecodeParms')?.has(key('Predictor'))) {
    throw new Error('A content stream uses a predictor');
  }
  return decodePDFRawStream(stream).decode();
}

/** Copies one page's drawing into another document, taking of each resource dictionary only what is drawn with. */
export class DrawingCopier {
  readonly #source: PDFContext;
  readonly #target: PDFContext;
  readonly #copied: Map<PDFObject, PDFRef>;
  readonly #pageResources: PDFDict | undefined;

  /** `copied` is shared by the pages of one copy, so that a font is stored once. */
  constructor(source: PDFContext, target: PDFContext, copied: Map<PDFObject, PDFRef>, pageResources?: PDFDict) {
    this.#source = source;
    this.#target = target;
    this.#copied = copied;
    this.#pageResources = pageResources;
  }

  /** A new resource dictionary with what `content` names in `resources`. */
  resourcesFor(content: Uint8Array, resources: PDFDict | undefined, depth = 0): PDFDict {
    if (depth > 24) throw new Error('Drawings are nested too deeply');
    const { resources: named, shown } = scanContent(content);
    const kept = this.#target.obj({});
    for (const [kind, names] of named) {
      const entries = this.#target.obj({});
      for (const [name, value] of this.#available(resources, kind)) {
        if (!names.has(nameOf(name))) continue;
        const resource = this.#source.lookup(value);
        if (kind === 'Properties') entries.set(name, this.#target.obj({}));
        else if (resource instanceof PDFDict && resource.has(key('CharProcs'))) {
          entries.set(name, this.#copyType3Font(resource, shown.get(nameOf(name)), resources, depth));
        } else entries.set(name, this.copy(value, resources, depth));
      }
      kept.set(key(kind), entries);
    }
    return kept;
  }

  /** `resources` are those of the stream that draws the object, for a form that has none of its own. */
  copy(value: PDFObject, resources: PDFDict | undefined, depth = 0): PDFObject {
    if (depth > 48) throw new Error('Objects are nested too deeply');
    const object = this.#source.lookup(value);
    if (object === undefined) return PDFNull;
    if (object instanceof PDFArray) {
      return this.#target.obj(object.asArray().map((element) => this.copy(element, resources, depth + 1)));
    }
    if (object instanceof PDFRawStream && isDrawing(object)) return this.copyDrawing(object, resources, depth);
    if (!(object instanceof PDFDict || object instanceof PDFRawStream)) return object;
    if (object instanceof PDFDict && !(value instanceof PDFRef)) return this.#copyEntries(object, resources, depth);

    const known = this.#copied.get(object);
    if (known) return known;
    const reference = this.#target.nextRef();
    this.#copied.set(object, reference);
    const entries = this.#copyEntries(object instanceof PDFDict ? object : object.dict, resources, depth);
    this.#target.assign(reference, object instanceof PDFDict ? entries : PDFRawStream.of(entries, object.contents));
    return reference;
  }

  /** A form, a tiling pattern or an annotation's appearance. */
  copyDrawing(drawing: PDFRawStream, inherited: PDFDict | undefined, depth = 0): PDFRef {
    const own = dictAt(drawing.dict, 'Resources');
    const known = own && this.#copied.get(drawing);
    if (known) return known;
    const content = decodeContent(drawing);
    const copy = this.#target.flateStream(content);
    for (const [name, value] of this.#copyEntries(drawing.dict, own ?? inherited, depth).entries()) {
      if (name !== key('Filter') && name !== key('DecodeParms')) copy.dict.set(name, value);
    }
    if (!drawing.dict.has(key('PatternType'))) copy.dict.set(key('Subtype'), key('Form'));
    copy.dict.set(key('Resources'), this.resourcesFor(content, own ?? inherited, depth + 1));
    const reference = this.#target.register(copy);
    if (own) this.#copied.set(drawing, reference);
    return reference;
  }

  #available(resources: PDFDict | undefined, kind: ResourceKind): [PDFName, PDFObject][] {
    return (dictAt(resources, kind) ?? dictAt(this.#pageResources, kind))?.entries() ?? [];
  }

  #copyEntries(dict: PDFDict, resources: PDFDict | undefined, depth: number): PDFDict {
    if (dict.has(key('CharProcs'))) throw new Error('A Type 3 font is chosen outside a content stream');
    const entries = this.#target.obj({});
    for (const [name, value] of dict.entries()) {
      if (drawingKeys.has(nameOf(name))) entries.set(name, this.copy(value, resources, depth + 1));
    }
    return entries;
  }

  /** Each glyph of such a font is a drawing that may hold anything, so only those shown are kept. */
  #copyType3Font(font: PDFDict, codes: Set<number> | undefined, inherited: PDFDict | undefined, depth: number): PDFRef {
    const glyphs = this.#target.obj({});
    const contents: Uint8Array[] = [];
    for (const name of glyphNames(font, codes ?? new Set())) {
      const glyph = dictAt(font, 'CharProcs')?.lookup(name);
      if (!glyph) continue;
      const content = decodeContent(glyph);
      contents.push(content, Buffer.from('\n'));
      glyphs.set(name, this.#target.register(this.#target.flateStream(content)));
    }
    const rest = font.clone();
    rest.delete(key('CharProcs'));
    const copy = this.#copyEntries(rest, inherited, depth);
    copy.set(key('CharProcs'), glyphs);
    const resources = dictAt(font, 'Resources') ?? inherited;
    copy.set(key('Resources'), this.resourcesFor(Buffer.concat(contents), resources, depth + 1));
    return this.#target.register(copy);
  }
}

function isDrawing({ dict }: PDFRawStream): boolean {
  return dict.lookup(key('Subtype')) === key('Form') || dict.has(key('PatternType')) || dict.has(key('Resources'));
}

function glyphNames(font: PDFDict, codes: Set<number>): PDFName[] {
  const differences = dictAt(font, 'Encoding')?.lookup(key('Differences'));
  if (!(differences instanceof PDFArray)) throw new Error('A Type 3 font does not name its glyphs');
  const names: PDFName[] = [];
  let code = 0;
  for (let index = 0; index < differences.size(); index++) {
    const entry = differences.lookup(index);
    if (entry instanceof PDFNumber) code = entry.asNumber();
    else if (codes.has(code++) && entry instanceof PDFName) names.push(entry);
  }
  return names;
}
