import { Extension, Node, NodeViewWrapper, type ReactNodeViewProps, ReactNodeViewRenderer } from '@tiptap/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { alignments } from '../body.ts';
import { useFieldName } from './template.ts';
import classes from './templates.module.css';

function Chip({ node, selected }: ReactNodeViewProps): ReactElement {
  const nameOf = useFieldName();
  return (
    <NodeViewWrapper as="span" className={classes.chip} data-selected={selected || undefined}>
      {nameOf(node.attrs.field)}
    </NodeViewWrapper>
  );
}

export const MergeField = Node.create({
  name: 'mergeField',
  group: 'inline',
  inline: true,
  atom: true,
  addAttributes: () => ({
    field: { default: '', rendered: false, parseHTML: (element) => element.dataset.mergeField },
  }),
  parseHTML: () => [{ tag: 'span[data-merge-field]' }],
  renderHTML: ({ node }) => ['span', { 'data-merge-field': node.attrs.field }, `{{${node.attrs.field}}}`],
  renderText: ({ node }) => `{{${node.attrs.field}}}`,
  addNodeView: () => ReactNodeViewRenderer(Chip),
});

function BreakLine({ selected }: ReactNodeViewProps): ReactElement {
  const { t } = useTranslation('rich-text');
  return (
    <NodeViewWrapper className={classes.pageBreak} data-selected={selected || undefined}>
      {t('tool.pageBreak')}
    </NodeViewWrapper>
  );
}

export const PageBreak = Node.create({
  name: 'pageBreak',
  group: 'block',
  atom: true,
  parseHTML: () => [{ tag: 'div[data-page-break]' }],
  renderHTML: () => ['div', { 'data-page-break': '' }],
  addNodeView: () => ReactNodeViewRenderer(BreakLine),
});

/** Word gives alignment both as a style and as an attribute. */
function alignmentOf(element: HTMLElement): string {
  const given = [element.dataset.align, element.style.textAlign, element.getAttribute('align')];
  return alignments.find((alignment) => given.includes(alignment)) ?? 'left';
}

export const Alignment = Extension.create({
  name: 'alignment',
  addGlobalAttributes: () => [
    {
      types: ['paragraph', 'heading'],
      attributes: {
        align: { default: 'left', parseHTML: alignmentOf, renderHTML: ({ align }) => ({ 'data-align': align }) },
      },
    },
  ],
});
