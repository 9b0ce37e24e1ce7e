import { EditorContent, type Extensions, type Editor as Tiptap, useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { parseLink } from '../../../rules/link.ts';
import { plainText, type RichText } from '../../shared/rich-text.ts';
import classes from './editor.module.css';
import textClasses from './rich-text.module.css';
import { tidyPasted } from './tidy-pasted.ts';
import { type Tool, Toolbar } from './toolbar.tsx';

// Exactly what `richTextField` takes: whatever else is typed or pasted keeps its words and loses its form.
const extensions = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    horizontalRule: false,
    strike: false,
    trailingNode: false,
    heading: { levels: [2, 3] },
    link: { openOnClick: false, defaultProtocol: 'https', isAllowedUri: (href) => parseLink(href ?? '') !== null },
  }),
];

/** What a feature adds to rich text, for a tree with a schema of its own. */
export interface Dialect<Tree> {
  extensions: Extensions;
  tools: Tool[][];
  /** Stands under the toolbar. */
  bar: (editor: Tiptap) => ReactNode;
  saysSomething: (tree: Tree) => boolean;
}

export interface EditorProps<Tree> {
  /** For the element that takes the typing. */
  attributes: Record<string, string>;
  hasError: boolean;
  value: Tree | null;
  onChange: (value: Tree | null) => void;
  onBlur: (() => void) | undefined;
}

export default function Editor<Tree extends { type: 'doc' }>(
  props: EditorProps<Tree> & { dialect?: Dialect<Tree> },
): ReactElement {
  const { attributes, hasError, value, onChange, onBlur, dialect } = props;
  const [content] = useState(value);
  const [allExtensions] = useState(() => [...extensions, ...(dialect?.extensions ?? [])]);
  const editor = useEditor({
    extensions: allExtensions,
    content,
    // Made during a render that then suspends, an editor would be destroyed before it is shown.
    immediatelyRender: false,
    editorProps: {
      attributes: {
        ...attributes,
        role: 'textbox',
        'aria-multiline': 'true',
        class: `${textClasses.text} ${classes.page}`,
      },
      transformPastedHTML: tidyPasted,
    },
    onUpdate({ editor: changed }) {
      // The editor's attributes have no prototype, and a form takes only plain objects for data.
      const tree: unknown = structuredClone(changed.getJSON());
      const hasWords = dialect ? dialect.saysSomething(tree as Tree) : plainText(tree as RichText) !== '';
      onChange(hasWords ? (tree as Tree) : null);
    },
    onBlur: () => onBlur?.(),
  });

  return (
    <div className={classes.frame} data-error={hasError || undefined}>
      {editor && <Toolbar editor={editor} more={dialect?.tools} />}
      {editor && dialect?.bar(editor)}
      <EditorContent editor={editor} />
    </div>
  );
}
