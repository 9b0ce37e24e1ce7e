import { hasDigit, type Span, sameStyle, spanOf, type Token } from './tokens.ts';
import { type Meaning, vocabulary } from './vocabulary.ts';

export interface Label extends Span {
  meanings: ReadonlySet<Meaning>;
  /** The phrase, as the vocabulary keeps it. */
  key: string;
  /** Its tokens in the row, `to` excluded. */
  from: number;
  to: number;
  /** It ends in a colon, an arrow or leader dots, so its value comes after it. */
  points: boolean;
}

const particles = new Set(['', 'de', 'do', 'da', 'dos', 'das', 'doa']);
const unknown: ReadonlySet<Meaning> = new Set(['other']);
const workerName: ReadonlySet<Meaning> = new Set(['name']);
const phrases = new Map<string, Set<Meaning>>();
const prefixes = new Set<string>();

function expand(phrase: string): string[] {
  return phrase.split(' ').reduce(
    (starts, slot) => {
      const choices = slot.replace(/^\?/, '|').split('|');
      return starts.flatMap((start) => choices.map((choice) => start + choice));
    },
    [''],
  );
}

for (const [meaning, list] of Object.entries(vocabulary)) {
  for (const key of list.flatMap(expand)) {
    phrases.set(key, (phrases.get(key) ?? new Set<Meaning>()).add(meaning as Meaning));
    for (let length = key.length; length > 0 && !prefixes.has(key.slice(0, length)); length--) {
      prefixes.add(key.slice(0, length));
    }
  }
}

export const means = (label: Label, ...meanings: Meaning[]): boolean => meanings.some((one) => label.meanings.has(one));

export const phraseOf = (tokens: readonly Token[]): string =>
  tokens.reduce((key, token) => (particles.has(token.key) ? key : key + token.key), '');

export const meaningsOf = (phrase: string): ReadonlySet<Meaning> | undefined => phrases.get(phrase);

export const startsPhrase = (phrase: string): boolean => prefixes.has(phrase);

const isPointer = (token: Token | undefined): boolean => token !== undefined && /(:|>|\.\.\.|=)$/.test(token.text);

/** The labels of a row, from the left. A label word in running text or in a value is not one. */
export function findLabels(tokens: readonly Token[]): Label[] {
  const labels: Label[] = [];
  for (let at = 0; at < tokens.length; ) {
    const last = labels.at(-1);
    const label = tokens[at]?.hasDigit
      ? undefined
      : (knownLabelAt(tokens, at, last?.to === at ? last : undefined) ?? unknownLabelAt(tokens, at));
    if (label) labels.push(label);
    at = label?.to ?? at + 1;
  }
  return labels.some((label) => means(label, 'cpf')) ? labels.map(besideCpf) : labels;
}

/** `Empr.:` is short for the employer and for the employee; a row with a CPF is about a person. */
const besideCpf = (label: Label): Label =>
  label.from === 0 && /^(empr|contr)$/.test(label.key) ? { ...label, meanings: workerName } : label;

/** `Matrícula / Employee ID` is one label. */
function withTranslation(tokens: readonly Token[], label: Label): Label {
  if (tokens[label.to]?.text !== '/') return label;
  const other = phrasesAt(tokens, label.to + 1).find((phrase) => means(phrase, ...label.meanings));
  return other ? { ...label, to: other.to, right: other.right, points: other.points } : label;
}

function knownLabelAt(tokens: readonly Token[], from: number, touching?: Label): Label | undefined {
  const [first, before] = [tokens[from], tokens[from - 1]];
  if (!first || particles.has(first.key) || !prefixes.has(first.key)) return undefined;

  for (const phrase of phrasesAt(tokens, from)) {
    const label = withTranslation(tokens, phrase);
    if (label.points) return label;
    const next = tokens[label.to];
    const leadsFigure =
      next !== undefined && (hasDigit(next) || (next.key === '' && /\d/.test(tokens[label.to + 1]?.key ?? '')));
    if (leadsFigure && means(label, 'cpf', 'employerId')) return label;
    // What follows a pointer is its value, even when that reads like a label.
    if (touching?.points && !(first.opensCell && leadsFigure)) continue;
    const followsMark = before?.key === '' && (leadsFigure || before.opensCell);
    if (!(first.opensCell || touching || before?.hasDigit || followsMark)) continue;
    if (!next || next.opensCell || leadsFigure || !sameStyle(first, next) || /^[(%]/.test(next.text)) return label;
    if (label.key.startsWith('nome') || phrasesAt(tokens, label.to).length > 0) return label;
  }
  return undefined;
}

/** The phrases that start at a token, longest first. */
function phrasesAt(tokens: readonly Token[], from: number): Label[] {
  const found: Label[] = [];
  let key = '';
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at];
    if (!token || (at > from && token.opensCell)) break;
    if (particles.has(token.key)) {
      if (at === from || isPointer(token)) break;
      continue;
    }
    key += token.key;
    if (!prefixes.has(key)) break;
    const meanings = phrases.get(key);
    if (meanings) {
      const to = !isPointer(token) && tokens[at + 1]?.key === '' && isPointer(tokens[at + 1]) ? at + 2 : at + 1;
      found.unshift({
        meanings,
        key,
        from,
        to,
        points: isPointer(tokens[to - 1]),
        left: tokens[from]?.left ?? 0,
        right: token.right,
      });
    }
    if (isPointer(token)) break;
  }
  return found;
}

/** Whatever opens a cell and ends in a colon is a label too: knowing it keeps its value from being misread. */
function unknownLabelAt(tokens: readonly Token[], from: number): Label | undefined {
  const opens = tokens[from]?.opensCell;
  for (let at = from; at < from + (opens ? 4 : 1); at++) {
    const token = tokens[at];
    if (!token || hasDigit(token) || (at > from && token.opensCell)) return undefined;
    if (!token.text.endsWith(':')) continue;
    const own = tokens.slice(from, at + 1);
    const key = phraseOf(own);
    // A name may run straight into the next label, as in `JOSE DA SILVA CPF:`.
    const followsValue = isPointer(tokens[from - 1]) || /^(cpf|cnpj|cbo|pis|matricula)$/.test(token.key);
    if (key === '' || (at > from && followsValue)) return undefined;
    // A known label may open with a particle, as in `De Gozo:`.
    const meanings = phrases.get(key) ?? unknown;
    return { meanings, key, from, to: at + 1, points: true, left: spanOf(own).left, right: token.right };
  }
  return undefined;
}
