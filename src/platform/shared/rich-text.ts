import { z } from 'zod';
import { parseLink } from '../../rules/link.ts';
import { fault } from './fields.ts';

// Rich text is the editor's own tree, never HTML: there is no markup to sanitise, only these nodes and marks.

export type Mark = { type: 'bold' | 'italic' | 'underline' } | { type: 'link'; attrs: { href: string } };
export type Inline = { type: 'text'; text: string; marks?: Mark[] } | { type: 'hardBreak' };
export type ListItem = { type: 'listItem'; content: Block[] };
export type Block =
  | { type: 'paragraph'; content?: Inline[] }
  | { type: 'heading'; attrs: { level: 2 | 3 }; content?: Inline[] }
  | { type: 'blockquote'; content: Block[] }
  | { type: 'bulletList'; content: ListItem[] }
  | { type: 'orderedList'; attrs?: { start: number }; content: ListItem[] };
export type RichText = { type: 'doc'; content: Block[] };

/** A list takes two levels of depth, so that five fit inside one another. Characters include the addresses of links. */
export const richTextLimits = { characters: 30_000, nodes: 5000, depth: 12 };

export const linkField = z
  .string()
  .refine((value) => parseLink(value) !== null, fault('invalid-link'))
  .overwrite((value) => parseLink(value) ?? value)
  // Measured as stored: encoding makes it longer.
  .max(2000);

export const markShape = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['bold', 'italic', 'underline']) }),
  z.object({ type: z.literal('link'), attrs: z.object({ href: linkField }) }),
]);

export const wordsShape = z
  .string()
  .min(1)
  // PostgreSQL stores neither a NUL nor half of a surrogate pair.
  .overwrite((value) => value.replace(/[\0\p{Surrogate}]/gu, '\uFFFD'));

const inline = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: wordsShape, marks: z.array(markShape).max(4).optional() }),
  z.object({ type: z.literal('hardBreak') }),
]);
const line = z.array(inline.meta({ id: 'RichTextInline' })).optional();

// The OpenAPI document needs a name for the part that recurs.
const blocks: z.ZodType<Block[], Block[]> = z
  .array(z.lazy(() => block))
  .min(1)
  .meta({ id: 'RichTextBlocks' });
const items = z.array(z.object({ type: z.literal('listItem'), content: blocks })).min(1);

const block: z.ZodType<Block, Block> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('paragraph'), content: line }),
  z.object({ type: z.literal('heading'), attrs: z.object({ level: z.literal([2, 3]) }), content: line }),
  z.object({ type: z.literal('blockquote'), content: blocks }),
  z.object({ type: z.literal('bulletList'), content: items }),
  z.object({ type: z.literal('orderedList'), attrs: z.object({ start: z.int32() }).optional(), content: items }),
]);

/** For an answer. What comes in takes `richTextField`. */
export const richTextShape = z.object({ type: z.literal('doc'), content: blocks });

const partOf = (node: unknown, name: string): unknown => (node as Record<string, unknown> | null | undefined)?.[name];
const lengthOf = (value: unknown): number => (typeof value === 'string' ? value.length : 0);

function listOf(node: unknown, name: string): unknown[] {
  const part = partOf(node, name);
  return Array.isArray(part) ? part : [];
}

/** Level by level, since a tree that is too deep would overflow the stack of anything that recurses into it. */
function measure(tree: unknown): { characters: number; nodes: number; depth: number } {
  const size = { characters: 0, nodes: 0, depth: 0 };
  let level = listOf(tree, 'content');
  while (level.length > 0 && size.depth <= richTextLimits.depth) {
    size.depth += 1;
    for (const node of level) {
      const marks = listOf(node, 'marks');
      size.nodes += 1 + marks.length;
      size.characters += lengthOf(partOf(node, 'text'));
      for (const one of marks) size.characters += lengthOf(partOf(partOf(one, 'attrs'), 'href'));
    }
    level = level.flatMap((node) => listOf(node, 'content'));
  }
  return size;
}

/** Goes before the schema of any such tree. */
export function withinLimits(tree: unknown, issues: z.RefinementCtx): unknown {
  const { characters, nodes, depth } = measure(tree);
  if (characters > richTextLimits.characters) {
    issues.addIssue({ code: 'too_big', origin: 'string', maximum: richTextLimits.characters, input: characters });
  } else if (nodes > richTextLimits.nodes || depth > richTextLimits.depth) {
    issues.addIssue({ code: 'custom', ...fault('too-elaborate') });
  } else return tree;
  return z.NEVER;
}

function plainBlock(node: Block | ListItem): string {
  if (node.type !== 'paragraph' && node.type !== 'heading') return node.content.map(plainBlock).join('\n');
  return (node.content ?? []).map((part) => (part.type === 'text' ? part.text : '\n')).join('');
}

/** The words alone, a line to a paragraph. */
export const plainText = (tree: RichText): string => tree.content.map(plainBlock).join('\n').trim();

/** The first words, on one line, for a list. */
export function excerptOf(tree: RichText, length = 160): string {
  const characters = [...plainText(tree).replace(/\s+/g, ' ')];
  if (characters.length <= length) return characters.join('');
  return `${characters.slice(0, length).join('').replace(/ \S*$/, '')}…`;
}

/** Drops every attribute that is not listed above, and refuses any other node, mark or kind of link. */
export const richTextField = z.preprocess(
  withinLimits,
  richTextShape.refine((tree) => plainText(tree) !== '', fault('required')),
);

const paragraphOf = (text: string): Block => ({ type: 'paragraph', content: [{ type: 'text', text }] });

/** A tree of plain parts: a string is a paragraph, and an array is a bulleted list. */
export function richTextOf(...parts: (string | string[])[]): RichText {
  const content = parts.map((part): Block => {
    if (typeof part === 'string') return paragraphOf(part);
    return { type: 'bulletList', content: part.map((item) => ({ type: 'listItem', content: [paragraphOf(item)] })) };
  });
  return { type: 'doc', content };
}
