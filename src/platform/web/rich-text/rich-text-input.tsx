import { Input, Skeleton } from '@mantine/core';
import { type ComponentType, lazy, type ReactElement, type ReactNode, Suspense, useId } from 'react';
import type { RichText } from '../../shared/rich-text.ts';
import type { EditorProps } from './editor.tsx';

const PlainEditor = lazy<ComponentType<EditorProps<RichText>>>(() => import('./editor.tsx'));

interface RichTextInputProps<Tree> {
  label: string;
  description?: ReactNode;
  required?: boolean;
  /** Read once, when the editor opens. Null while it has no words. */
  value?: Tree | null;
  onChange: (value: Tree | null) => void;
  onBlur?: () => void;
  error?: ReactNode;
  'data-path'?: string;
}

/** A form's field for rich text. The editor is fetched only when one is shown. */
export function RichTextInput(props: RichTextInputProps<RichText>): ReactElement {
  return <EditorInput {...props} editor={PlainEditor} />;
}

/** The same field around an editor that has a `Dialect`. */
export function EditorInput<Tree>(
  props: RichTextInputProps<Tree> & { editor: ComponentType<EditorProps<Tree>> },
): ReactElement {
  const { editor: Editor, label, description, required, value = null, onChange, onBlur, error } = props;
  const id = useId();
  const attributes = {
    'aria-label': label,
    'aria-required': String(Boolean(required)),
    'aria-invalid': String(Boolean(error)),
    'aria-describedby': [error && `${id}-error`, description && `${id}-description`].filter(Boolean).join(' '),
  };
  return (
    <Input.Wrapper id={id} label={label} labelElement="div" description={description} required={required} error={error}>
      {/* A form looks for its fields before the editor has come, so this stands for it and passes the focus on. */}
      <fieldset
        aria-label={label}
        data-path={props['data-path']}
        tabIndex={-1}
        style={{ minWidth: 0, margin: 0, padding: 0, border: 0 }}
        onFocus={({ target, currentTarget }) =>
          target === currentTarget && currentTarget.querySelector<HTMLElement>('[role=textbox]')?.focus()
        }
      >
        <Suspense fallback={<Skeleton height={273} radius="md" />}>
          <Editor attributes={attributes} hasError={Boolean(error)} value={value} onChange={onChange} onBlur={onBlur} />
        </Suspense>
      </fieldset>
    </Input.Wrapper>
  );
}
