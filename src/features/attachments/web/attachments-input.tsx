import { Group, Input } from '@mantine/core';
import { type DragEvent, type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { attachmentLimits } from '../schemas.ts';
import { AttachButtons } from './attach-buttons.tsx';
import classes from './attachments.module.css';
import { ChosenFiles } from './chosen-files.tsx';
import { type AttachingOptions, useAttaching } from './use-attaching.ts';

interface AttachmentsInputProps extends AttachingOptions {
  /** By default, "Anexos". */
  label?: string;
  /** What to attach. The formats and limits are added to it. */
  description?: string;
  /** In place of the usual formats and limits, where fewer are taken. */
  rules?: string;
  required?: boolean;
  error?: ReactNode;
  disabled?: boolean;
  size?: 'sm' | 'md';
  'data-path'?: string;
}

/** A form's attachments. The form sends their ids as `attachmentIds`, and is held back while a file is on its way. */
export function AttachmentsInput(props: AttachmentsInputProps): ReactElement {
  const { label, description, required, error, disabled, size } = props;
  const { t } = useTranslation('attachments');
  const attaching = useAttaching(props);
  const [hovering, setHovering] = useState(false);

  function hover(event: DragEvent): void {
    event.preventDefault();
    setHovering(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setHovering(false);
    if (!disabled) attaching.add([...event.dataTransfer.files]);
  }

  return (
    <Input.Wrapper
      role="group"
      aria-label={label ?? t('label')}
      label={label ?? t('label')}
      labelElement="div"
      description={[description, props.rules ?? t('rules', attachmentLimits)].filter(Boolean).join(' ')}
      {...{ required, error, size }}
      className={classes.input}
      data-hovering={hovering || undefined}
      onDragOver={hover}
      onDragLeave={() => setHovering(false)}
      onDrop={drop}
    >
      <div className={classes.field}>
        <ChosenFiles attaching={attaching} disabled={disabled} />
        <Group gap={8} className={classes.buttons}>
          <AttachButtons attaching={attaching} size={size} disabled={disabled} data-path={props['data-path']} />
        </Group>
      </div>
    </Input.Wrapper>
  );
}
