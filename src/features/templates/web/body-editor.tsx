import { IconAlignCenter, IconAlignJustified, IconAlignLeft, IconAlignRight, IconPageBreak } from '@tabler/icons-react';
import type { Editor as Tiptap } from '@tiptap/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import Editor, { type Dialect, type EditorProps } from '../../../platform/web/rich-text/editor.tsx';
import type { Tool } from '../../../platform/web/rich-text/toolbar.tsx';
import { alignments, type Body, saysSomething } from '../body.ts';
import { Alignment, MergeField, PageBreak } from './body-nodes.tsx';
import { FieldPicker } from './field-picker.tsx';
import classes from './templates.module.css';

const icons = { left: IconAlignLeft, center: IconAlignCenter, right: IconAlignRight, justify: IconAlignJustified };

const aligning = alignments.map(
  (align): Tool => ({
    name: align,
    icon: icons[align],
    toggles: [null, { align }],
    command: (chain) => chain.updateAttributes('paragraph', { align }).updateAttributes('heading', { align }),
  }),
);
const breaking: Tool = {
  name: 'pageBreak',
  icon: IconPageBreak,
  command: (chain) => chain.insertContent([{ type: 'pageBreak' }, { type: 'paragraph' }]),
};

function FieldBar({ editor }: { editor: Tiptap }): ReactElement {
  const { t } = useTranslation('templates');

  function insert(field: string): void {
    const { storedMarks, selection } = editor.state;
    const marks = (storedMarks ?? selection.$from.marks()).map((mark) => mark.toJSON());
    editor.chain().focus().insertContent({ type: 'mergeField', attrs: { field }, marks }).run();
  }

  return (
    <div className={classes.fieldBar}>
      <FieldPicker aria-label={t('insert')} placeholder={t('insert')} maw={340} onPick={insert} />
    </div>
  );
}

const dialect: Dialect<Body> = {
  extensions: [MergeField, PageBreak, Alignment],
  tools: [[...aligning, breaking]],
  bar: (editor) => <FieldBar editor={editor} />,
  saysSomething,
};

export default function BodyEditor(props: EditorProps<Body>): ReactElement {
  return (
    <div className={classes.body}>
      <Editor {...props} dialect={dialect} />
    </div>
  );
}
