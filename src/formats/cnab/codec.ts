import { bankText } from '../../rules/banking/ascii.ts';
import { isDay } from '../../rules/calendar.ts';

export const recordLength = 240;

type Value = string | number | null | undefined;

/** Positions count from 1 and include both ends, as in the banks' manuals. */
export interface Field {
  from: number;
  to: number;
  kind: 'digits' | 'day' | 'tax-id' | 'words' | 'exact';
  /** Written when no value is given. */
  preset: string;
}

const fieldOf =
  (kind: Field['kind']) =>
  (from: number, to: number, preset = ''): Field => ({ from, to, kind, preset });

export const digits = fieldOf('digits');
export const day = fieldOf('day');
/** Padded like a number, but a CNPJ may hold letters. */
export const taxId = fieldOf('tax-id');
/** Names and addresses: upper case, without accents, cut to fit. */
export const words = fieldOf('words');
/** References, keys and codes, which are useless if changed: written as they are, or not at all. */
export const exact = fieldOf('exact');

export type Layout<Name extends string = string> = Readonly<Record<Name, Field>>;
export type Values<Name extends string = string> = Readonly<Partial<Record<Name, Value>>>;

const fits = { digits: /^\d*$/, day: /^(\d{8})?$/, 'tax-id': /^[\dA-Z]*$/, exact: /^[ -~]*$/ };

function encode(name: string, { from, to, kind, preset }: Field, value: Value): string {
  const width = to - from + 1;
  const given = String(value ?? preset);
  if (kind === 'words') return bankText(given, width).toUpperCase().padEnd(width);
  const written = kind === 'day' ? given.split('-').reverse().join('') : given;
  if (written.length > width || !fits[kind].test(written))
    throw new RangeError(`The ${name} does not fit in positions ${from} to ${to}`);
  return kind === 'exact' ? written.padEnd(width) : written.padStart(width, '0');
}

function overwrite(line: string, fields: [string, Field][], values: Values): string {
  return fields.reduce(
    (sofar, [name, field]) =>
      sofar.slice(0, field.from - 1) + encode(name, field, values[name]) + sofar.slice(field.to),
    line,
  );
}

const blankRecord = ' '.repeat(recordLength);

/** Values that the layout has no place for are left out, so one set of them serves every bank's layout. */
export const writeRecord = (layout: Layout, values: Values): string =>
  overwrite(blankRecord, Object.entries(layout), values);

/** The same line, with only these fields written again. */
export function amendRecord(layout: Layout, line: string, values: Values): string {
  const given = Object.entries(layout).filter(([name]) => values[name] !== undefined);
  return overwrite(line, given, values);
}

export const encodeFile = (lines: readonly string[]): Buffer => Buffer.from(`${lines.join('\r\n')}\r\n`, 'latin1');

export class UnreadableField extends Error {
  readonly field: Field;
  readonly value: string;

  constructor(field: Field, value: string) {
    super(`Positions ${field.from} to ${field.to} cannot be read`);
    this.field = field;
    this.value = value;
  }
}

const cut = (line: string, { from, to }: Field): string => line.slice(from - 1, to).padEnd(to - from + 1);

export const textAt = (line: string, field: Field): string => cut(line, field).trim();

export function matchAt(line: string, field: Field, pattern: RegExp): string {
  const value = cut(line, field);
  if (!pattern.test(value)) throw new UnreadableField(field, value.trim());
  return value.trim();
}

export const numberAt = (line: string, field: Field): number => Number(matchAt(line, field, /^\d+$/));

/** Banks leave some of their own fields blank instead of writing zeros. */
export const numberOrZeroAt = (line: string, field: Field): number => Number(matchAt(line, field, /^(\d+| +)$/));

export function dayAt(line: string, field: Field): string | null {
  if (numberOrZeroAt(line, field) === 0) return null;
  const written = textAt(line, field);
  const read = `${written.slice(4)}-${written.slice(2, 4)}-${written.slice(0, 2)}`;
  if (!isDay(read)) throw new UnreadableField(field, written);
  return read;
}
