export type ResourceKind = 'Font' | 'XObject' | 'ExtGState' | 'ColorSpace' | 'Pattern' | 'Shading' | 'Properties';

export interface ContentNames {
  resources: Map<ResourceKind, Set<string>>;
  /** The character codes shown in each font; under null, those shown in a font chosen outside this stream. */
  shown: Map<string | null, Set<number>>;
}

const kindByOperator = new Map<string, ResourceKind>([
  ['Tf', 'Font'],
  ['Do', 'XObject'],
  ['gs', 'ExtGState'],
  ['cs', 'ColorSpace'],
  ['CS', 'ColorSpace'],
  ['scn', 'Pattern'],
  ['SCN', 'Pattern'],
  ['sh', 'Shading'],
  ['BDC', 'Properties'],
  ['DP', 'Properties'],
]);
const showing = new Set(['Tj', 'TJ', "'", '"']);
const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

export const decodeName = (name: string): string =>
  name.replace(/#([0-9a-f]{2})/gi, (_mark, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

/** Lists what a content stream really draws with: a name inside a string or a comment does not count. */
export function scanContent(bytes: Uint8Array): ContentNames {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  const token = /[\0\t\n\f\r ]+|%[^\r\n]*|<<|>>|[[\]{}(]|<[0-9a-fA-F\s]*>|\/?[^\0\t\n\f\r ()<>[\]{}/%]+|\//y;
  const found: ContentNames = { resources: new Map(), shown: new Map() };
  const savedFonts: (string | null)[] = [];
  let font: string | null = null;
  let names: string[] = [];
  let operands: string[] = [];
  let strings = '';

  while (token.lastIndex < content.length) {
    const text = token.exec(content)?.[0];
    if (text === undefined) throw new Error('A content stream cannot be parsed');
    if (text[0] === '/') names.push(decodeName(text.slice(1)));
    else if (text === '(') {
      const end = endOfString(content, token.lastIndex);
      strings += unescapeString(content.slice(token.lastIndex, end));
      token.lastIndex = end + 1;
    } else if (text === '<<') operands.push(text);
    else if (text[0] === '<') strings += Buffer.from(`${text.replace(/[<>\s]/g, '')}0`, 'hex').toString('latin1');
    else if (/^[-+.\d]/.test(text)) operands.push(text);
    else if (/^[A-Za-z'"]/.test(text) && !/^(true|false|null)$/.test(text)) {
      const [kind, name] = [kindByOperator.get(text), names.at(-1)];
      if (kind && name !== undefined && !operands.includes('<<')) add(found.resources, kind, name);
      // Text with no width escapes extraction, so nobody has checked whose it is.
      if ((text === 'Tz' || text === 'Tf') && Number(operands.at(-1)) === 0)
        throw new Error('A content stream hides text');
      if (text === 'Tf') font = name ?? null;
      else if (text === 'q') savedFonts.push(font);
      else if (text === 'Q') font = savedFonts.pop() ?? null;
      else if (showing.has(text)) for (const glyph of strings) add(found.shown, font, glyph.charCodeAt(0));
      else if (text === 'ID') {
        for (const space of names) add(found.resources, 'ColorSpace', space);
        token.lastIndex = endOfInlineImage(content, token.lastIndex);
      }
      [names, operands, strings] = [[], [], ''];
    }
  }
  return found;
}

function add<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  sets.set(key, (sets.get(key) ?? new Set<Value>()).add(value));
}

function endOfString(content: string, from: number): number {
  for (let at = from, depth = 1; at < content.length; at++) {
    if (content[at] === '\\') at++;
    else if (content[at] === '(') depth++;
    else if (content[at] === ')' && --depth === 0) return at;
  }
  throw new Error('A content stream ends inside a string');
}

function unescapeString(text: string): string {
  return text.replace(/\\(?:([0-7]{1,3})|(.))/gs, (_mark, octal: string | undefined, other: string) =>
    octal ? String.fromCharCode(Number.parseInt(octal, 8) & 255) : (escapes[other] ?? other),
  );
}

/** Image data has no stated length: it ends at an `EI` after which the stream is text again. */
function endOfInlineImage(content: string, from: number): number {
  const end = /[\s>\0]EI(?=$|\s(?:[\s -~]{8}|[\s -~]*$))/g;
  end.lastIndex = from;
  if (!end.exec(content)) throw new Error('A content stream ends inside an image');
  return end.lastIndex;
}
