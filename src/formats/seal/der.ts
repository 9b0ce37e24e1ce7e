/** One element of ASN.1's distinguished encoding. */
export interface Element {
  tag: number;
  /** With its tag and length. */
  whole: Buffer;
  body: Buffer;
}

export const tags = { boolean: 1, integer: 2, bits: 3, octets: 4, utf8: 12, sequence: 0x30, set: 0x31 };
/** The tag of a constructed `[number]`. */
export const field = (number: number): number => 0xa0 + number;

export function encode(tag: number, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat(parts);
  if (body.length < 0x80) return Buffer.concat([Buffer.of(tag, body.length), body]);
  const length = Buffer.alloc(Math.ceil(body.length.toString(16).length / 2));
  length.writeUIntBE(body.length, 0, length.length);
  return Buffer.concat([Buffer.of(tag, 0x80 + length.length), length, body]);
}

export const sequence = (...parts: Uint8Array[]): Buffer => encode(tags.sequence, ...parts);

function objectId(dotted: string): Buffer {
  const [first = 0, second = 0, ...rest] = dotted.split('.').map(Number);
  const bytes = [first * 40 + second, ...rest].flatMap((arc) => {
    const digits = [arc & 0x7f];
    for (let left = arc >> 7; left > 0; left >>= 7) digits.unshift(0x80 | (left & 0x7f));
    return digits;
  });
  return encode(6, Buffer.from(bytes));
}

export const ids = {
  commonName: objectId('2.5.4.3'),
  keyUsage: objectId('2.5.29.15'),
  data: objectId('1.2.840.113549.1.7.1'),
  signedData: objectId('1.2.840.113549.1.7.2'),
  messageDigest: objectId('1.2.840.113549.1.9.4'),
  sha256: objectId('2.16.840.1.101.3.4.2.1'),
  rsaWithSha256: objectId('1.2.840.113549.1.1.11'),
  ecdsaWithSha256: objectId('1.2.840.10045.4.3.2'),
};

/** The element that `bytes` starts with. Throws if there is none. */
export function decode(bytes: Buffer): Element {
  const first = bytes.readUInt8(1);
  const start = first < 0x80 ? 2 : 2 + first - 0x80;
  const end = start + (first < 0x80 ? first : bytes.readUIntBE(2, start - 2));
  if (end > bytes.length) throw new RangeError('The element is cut short');
  return { tag: bytes.readUInt8(0), whole: bytes.subarray(0, end), body: bytes.subarray(start, end) };
}

export function childrenOf({ body }: Element): Element[] {
  const children: Element[] = [];
  for (let at = 0; at < body.length; ) {
    const child = decode(body.subarray(at));
    children.push(child);
    at += child.whole.length;
  }
  return children;
}

/** Goes down by each child's place. Throws if one is missing. */
export function descend(from: Element, ...path: number[]): Element {
  return path.reduce((parent, place) => {
    const child = childrenOf(parent)[place];
    if (!child) throw new RangeError('The element has no such child');
    return child;
  }, from);
}
