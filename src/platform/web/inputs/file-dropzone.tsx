import { CloseButton, Group, Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconFileText, IconUpload } from '@tabler/icons-react';
import { type ChangeEvent, type ReactElement, type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../feedback/notice.tsx';
import { useLanguage } from '../i18n/language.ts';
import classes from './file-dropzone.module.css';
import { type Admission, admitFiles, type FileRules } from './file-rules.ts';

interface FileDropzoneProps extends Partial<FileRules> {
  extensions: readonly string[];
  /** What to drop, such as "Solte aqui a folha do mês". */
  label: string;
  value?: File[];
  onChange: (files: File[]) => void;
  error?: ReactNode;
  disabled?: boolean;
  'data-path'?: string;
}

/** By default, the rules for attachments: five files of up to 20 MB. */
export function FileDropzone(props: FileDropzoneProps): ReactElement {
  const { label, extensions, maxFiles = 5, maxMegabytes = 20, value = [], onChange, error, disabled } = props;
  const { t } = useTranslation();
  const id = useId();
  const [refused, setRefused] = useState<Admission['refused']>([]);
  const [hovering, setHovering] = useState(false);
  const formats = extensions.map((extension) => extension.slice(1).toUpperCase()).join(', ');

  function take(offered: FileList | null): void {
    const admission = admitFiles(value, [...(offered ?? [])], { extensions, maxFiles, maxMegabytes });
    setRefused(admission.refused);
    if (admission.files.some((file) => !value.includes(file))) onChange(admission.files);
  }

  function choose({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    take(input.files);
    // Otherwise choosing the same file again, once mended, would fire no event.
    input.value = '';
  }

  return (
    <Stack gap="xs">
      <div className={classes.zone} data-hovering={hovering || undefined} data-error={error ? true : undefined}>
        <ThemeIcon variant="light" size={48} radius="lg" mb={8}>
          <IconUpload size={24} aria-hidden />
        </ThemeIcon>
        <Text component="label" htmlFor={id} fw={600}>
          {label}
        </Text>
        <Text size="sm" c="var(--accent)" fw={540}>
          {t('files.choose', { count: maxFiles })}
        </Text>
        <Text id={`${id}-rules`} fz={13} c="dimmed" mt={4}>
          {t('files.rules', { formats, maxMegabytes, count: maxFiles })}
        </Text>
        <input
          id={id}
          type="file"
          title=""
          accept={extensions.join(',')}
          multiple={maxFiles > 1}
          disabled={disabled}
          aria-describedby={`${id}-rules`}
          data-path={props['data-path']}
          onChange={choose}
          onDragEnter={() => setHovering(true)}
          onDragLeave={() => setHovering(false)}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            setHovering(false);
            take(event.dataTransfer.files);
          }}
        />
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
      {refused.map(({ name, fault }) => (
        <Notice key={name} tone="danger" title={name}>
          {t(`files.${fault}`, { formats, maxMegabytes, maxFiles })}
        </Notice>
      ))}
      {value.map((file) => (
        <ChosenFile
          key={`${file.name}:${file.size}`}
          file={file}
          onRemove={disabled ? undefined : () => onChange(value.filter((other) => other !== file))}
        />
      ))}
    </Stack>
  );
}

function ChosenFile({ file, onRemove }: { file: File; onRemove: (() => void) | undefined }): ReactElement {
  const { t } = useTranslation();
  const kilobytes = Math.ceil(file.size / 1024);
  const [size, unit] = kilobytes < 1024 ? [kilobytes, 'kB'] : [kilobytes / 1024, 'MB'];
  return (
    <Paper withBorder radius="md" py={8} px="sm">
      <Group gap="xs" wrap="nowrap">
        <IconFileText size={20} color="var(--accent)" aria-hidden />
        <Text size="sm" fw={540} flex={1} truncate>
          {file.name}
        </Text>
        <Text fz={13} c="dimmed" flex="none">
          {size.toLocaleString(useLanguage(), { maximumFractionDigits: 1 })} {unit}
        </Text>
        {onRemove && <CloseButton aria-label={t('files.remove', { name: file.name })} onClick={onRemove} />}
      </Group>
    </Paper>
  );
}
