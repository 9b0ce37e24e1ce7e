import { z } from 'zod';
import { fault } from '../../platform/shared/fields.ts';
import { type Mark, markShape, withinLimits, wordsShape } from '../../platform/shared/rich-text.ts';

// A template's text is rich text with three things more: merge fields, alignment and page breaks.

export const alignments = ['left', 'center', 'right', 'justify'] as const;
export type Alignment = (typeof alignments)[number];

export type BodyInline =
  | { type: 'text'; text: string; marks?: Mark[] }
  | { type: 'mergeField'; attrs: { field: string }; marks?: Mark[] }
  | { type: 'hardBreak' };
export type BodyItem = { type: 'listItem'; content: BodyBlock[] };
export type BodyBlock =
  | { type: 'paragraph'; attrs?: { align?: Alignment }; content?: BodyInline[] }
  | { type: 'heading'; attrs: { level: 2 | 3; align?: Alignment }; content?: BodyInline[] }
  | { type: 'blockquote'; content: BodyBlock[] }
  | { type: 'bulletList'; content: BodyItem[] }
  | { type: 'orderedList'; attrs?: { start: number }; content: BodyItem[] }
  | { type: 'pageBreak' };
export type Body = { type: 'doc'; content: BodyBlock[] };

export const fieldKeyField = z.string().regex(/^[\p{L}\p{N}.-]{1,120}$/u);

const marks = z.array(markShape).max(4).optional();
const inline = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: wordsShape, marks }),
  z.object({ type: z.literal('mergeField'), attrs: z.object({ field: fieldKeyField }), marks }),
  z.object({ type: z.literal('hardBreak') }),
]);
const line = z.array(inline.meta({ id: 'TemplateInline' })).optional();
const aligned = z.object({ align: z.enum(alignments).optional() });

const blocks: z.ZodType<BodyBlock[], BodyBlock[]> = z
  .array(z.lazy(() => block))
  .min(1)
  .meta({ id: 'TemplateBlocks' });
const items = z.array(z.object({ type: z.literal('listItem'), content: blocks })).min(1);

const block: z.ZodType<BodyBlock, BodyBlock> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('paragraph'), attrs: aligned.optional(), content: line }),
  z.object({ type: z.literal('heading'), attrs: aligned.extend({ level: z.literal([2, 3]) }), content: line }),
  z.object({ type: z.literal('blockquote'), content: blocks }),
  z.object({ type: z.literal('bulletList'), content: items }),
  z.object({ type: z.literal('orderedList'), attrs: z.object({ start: z.int32() }).optional(), content: items }),
  z.object({ type: z.literal('pageBreak') }),
]);

function paragraphsOf(node: Body | BodyBlock | BodyItem): BodyInline[][] {
  if (node.type === 'pageBreak') return [];
  return node.type === 'paragraph' || node.type === 'heading'
    ? [node.content ?? []]
    : node.content.flatMap(paragraphsOf);
}

const inlinesOf = (body: Body): BodyInline[] => paragraphsOf(body).flat();

/** The words alone, a line to a paragraph. */
export function linesIn(body: Body, show: (field: string) => string): string[] {
  const wordsOf = (part: BodyInline): string =>
    part.type === 'mergeField' ? show(part.attrs.field) : part.type === 'text' ? part.text : '\n';
  return paragraphsOf(body).map((parts) => parts.map(wordsOf).join(''));
}

export const fieldsIn = (body: Body): string[] =>
  inlinesOf(body).flatMap((part) => (part.type === 'mergeField' ? part.attrs.field : []));

export const saysSomething = (body: Body): boolean =>
  inlinesOf(body).some((part) => part.type === 'mergeField' || (part.type === 'text' && part.text.trim() !== ''));

export const bodyShape = z.object({ type: z.literal('doc'), content: blocks });
export const bodyField = z.preprocess(withinLimits, bodyShape.refine(saysSomething, fault('required')));

/** A line from plain words, in which `{{worker.name}}` is a field and `**…**` is bold. */
export function lineOf(words: string): BodyInline[] {
  return words.split('**').flatMap((stretch, at) => {
    const style: { marks?: Mark[] } = at % 2 === 1 ? { marks: [{ type: 'bold' }] } : {};
    return stretch.split(/\{\{(.+?)\}\}/).flatMap((part, place): BodyInline[] => {
      if (place % 2 === 1) return [{ type: 'mergeField', attrs: { field: part }, ...style }];
      return part ? [{ type: 'text', text: part, ...style }] : [];
    });
  });
}
