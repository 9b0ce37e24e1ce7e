import { ActionIcon } from '@mantine/core';
import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconBlockquote,
  IconBold,
  IconClearFormatting,
  IconH1,
  IconH2,
  IconItalic,
  IconLink,
  IconList,
  IconListNumbers,
  IconUnderline,
  type TablerIcon,
} from '@tabler/icons-react';
import { type ChainedCommands, type Editor, isActive, useEditorState } from '@tiptap/react';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDialog } from '../dialogs/use-dialog.ts';
import classes from './editor.module.css';
import { LinkDialog } from './link-dialog.tsx';
import type messages from './locales/pt-BR.ts';

export interface Tool {
  name: keyof (typeof messages)['tool'];
  icon: TablerIcon;
  /** The node or mark that it switches on and off; with no type, any that has the attributes. */
  toggles?: [type: string | null, attributes?: object];
  /** The link has none: it asks for its address first. */
  command?: (chain: ChainedCommands) => ChainedCommands;
}

const heading = (level: 2 | 3): Pick<Tool, 'toggles' | 'command'> => ({
  toggles: ['heading', { level }],
  command: (chain) => chain.toggleHeading({ level }),
});

const formats: Tool[][] = [
  [
    { name: 'bold', icon: IconBold, toggles: ['bold'], command: (chain) => chain.toggleBold() },
    { name: 'italic', icon: IconItalic, toggles: ['italic'], command: (chain) => chain.toggleItalic() },
    { name: 'underline', icon: IconUnderline, toggles: ['underline'], command: (chain) => chain.toggleUnderline() },
    { name: 'link', icon: IconLink, toggles: ['link'] },
  ],
  [
    { name: 'heading', icon: IconH1, ...heading(2) },
    { name: 'subheading', icon: IconH2, ...heading(3) },
  ],
  [
    { name: 'bullets', icon: IconList, toggles: ['bulletList'], command: (chain) => chain.toggleBulletList() },
    { name: 'numbers', icon: IconListNumbers, toggles: ['orderedList'], command: (chain) => chain.toggleOrderedList() },
    { name: 'quote', icon: IconBlockquote, toggles: ['blockquote'], command: (chain) => chain.toggleBlockquote() },
  ],
];

const corrections: Tool[] = [
  { name: 'clear', icon: IconClearFormatting, command: (chain) => chain.unsetAllMarks().clearNodes() },
  { name: 'undo', icon: IconArrowBackUp, command: (chain) => chain.undo() },
  { name: 'redo', icon: IconArrowForwardUp, command: (chain) => chain.redo() },
];

function moveAlong(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button')];
  const at = buttons.indexOf(event.target as HTMLElement);
  const to = { ArrowRight: (at + 1) % buttons.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to)?.focus();
}

/** One stop of the Tab key; the arrows move between its buttons. */
export function Toolbar({ editor, more = [] }: { editor: Editor; more?: Tool[][] | undefined }): ReactElement {
  const { t } = useTranslation('rich-text');
  const groups = [...formats, ...more, corrections];
  const linking = useDialog();
  const [current, setCurrent] = useState<Tool['name']>('bold');
  const active = useEditorState({
    editor,
    selector: () =>
      groups.flat().flatMap(({ name, toggles }) => (toggles && isActive(editor.state, ...toggles) ? name : [])),
  });

  return (
    <>
      <div role="toolbar" aria-label={t('toolbar')} className={classes.toolbar} onKeyDown={moveAlong}>
        {groups.map((tools) => (
          <div key={tools[0]?.name}>
            {tools.map(({ name, icon: Icon, toggles, command }) => (
              <ActionIcon
                key={name}
                {...(active.includes(name) && { variant: 'filled', color: 'brand' })}
                aria-label={t(`tool.${name}`)}
                title={t(`tool.${name}`)}
                aria-pressed={toggles && active.includes(name)}
                tabIndex={name === current ? 0 : -1}
                onFocus={() => setCurrent(name)}
                // The text keeps the focus, and with it the selection and a phone's keyboard.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => (command ? command(editor.chain().focus()).run() : linking.open())}
              >
                <Icon size={19} aria-hidden />
              </ActionIcon>
            ))}
          </div>
        ))}
      </div>
      <LinkDialog dialog={linking} editor={editor} />
    </>
  );
}
