// Just enough XML for the machine-written parts of a workbook, where a full parser takes ten times as long.

const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Also undoes `_x000D_`, Excel's own escape for what XML cannot hold. */
export function unescapeXml(text: string): string {
  if (!text.includes('&') && !text.includes('_x') && !text.includes('<')) return text;
  return text
    .replace(/<!\[CDATA\[(.*?)\]\]>|&(?:#x([\da-f]{1,6})|#(\d{1,7})|(\w+));/gis, (all, data, hex, decimal, name) => {
      if (data !== undefined) return data;
      const point = hex ? Number.parseInt(hex, 16) : Number(decimal);
      return point <= 0x10ffff ? String.fromCodePoint(point) : (entities[name] ?? all);
    })
    .replace(/_x([\da-fA-F]{4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export function decodeXml(part: Buffer): string {
  return part.toString(part[0] === 0xff && part[1] === 0xfe ? 'utf16le' : 'utf8');
}

/** The attributes of every element of a name, whatever their namespace prefixes. */
export function elementsOf(xml: string, name: string): Record<string, string | undefined>[] {
  const tags = xml.matchAll(new RegExp(`<(?:\\w+:)?${name}(?=[\\s/>])((?:[^<>"']|"[^"<]*"|'[^'<]*')*)>`, 'g'));
  return Array.from(tags, ([, attributes = '']) => {
    const pairs = attributes.matchAll(/(?<![\w])(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g);
    return Object.fromEntries(
      Array.from(pairs, ([, key, double, single]) => [key, unescapeXml(double ?? single ?? '')]),
    );
  });
}

/** What stands between the opening and the closing tag of the first element of a name. */
export function contentOf(xml: string, name: string): string {
  const from = xml.search(new RegExp(`<(\\w+:)?${name}[\\s>]`));
  return from < 0 ? '' : xml.slice(from, xml.search(new RegExp(`</(\\w+:)?${name}\\s*>`)));
}

/** Walks the tags of a part one by one, without building a tree. */
export class TagScanner {
  /** Without its prefix. */
  name = '';
  isClosing = false;
  isEmpty = false;
  private readonly xml: string;
  private attributesFrom = 0;
  private end = -1;

  constructor(xml: string) {
    this.xml = xml;
  }

  next(): boolean {
    const { xml } = this;
    let from = xml.indexOf('<', this.end + 1) + 1;
    if (from === 0) return false;
    this.end = xml[from] === '!' ? xml.indexOf(xml[from + 1] === '[' ? ']]>' : '-->', from) : xml.indexOf('>', from);
    if (this.end < 0) return false;
    this.isClosing = xml[from] === '/';
    this.isEmpty = xml[this.end - 1] === '/';
    if (this.isClosing) from += 1;
    let to = from;
    for (; to < this.end && xml.charCodeAt(to) > 32 && xml[to] !== '/'; to += 1) if (xml[to] === ':') from = to + 1;
    this.name = xml.slice(from, to);
    this.attributesFrom = to;
    return true;
  }

  /** An attribute of the current tag whose name is one letter, as those of rows and cells are. */
  attribute(letter: string): string {
    const { xml } = this;
    for (let at = this.attributesFrom + 1; at < this.end; at += 1) {
      if (xml[at] === letter && xml[at + 1] === '=' && xml.charCodeAt(at - 1) <= 32) {
        return xml.slice(at + 3, xml.indexOf(xml.charAt(at + 2), at + 3));
      }
    }
    return '';
  }

  /** The text that follows the current tag, up to its closing tag. */
  text(): string {
    if (this.isEmpty) return '';
    const { xml, end } = this;
    const afterData = xml.startsWith('<![CDATA[', end + 1) ? xml.indexOf(']]>', end) : end;
    return unescapeXml(xml.slice(end + 1, xml.indexOf('</', afterData)));
  }

  /** The runs of a string, up to the closing tag of the current element, without their phonetic guides. */
  richText(): string {
    const element = this.name;
    let [text, isPhonetic] = ['', false];
    if (this.isEmpty) return text;
    while (this.next() && this.name !== element) {
      if (this.name === 'rPh') isPhonetic = !this.isClosing && !this.isEmpty;
      else if (this.name === 't' && !this.isClosing && !isPhonetic) text += this.text();
    }
    return text;
  }
}
