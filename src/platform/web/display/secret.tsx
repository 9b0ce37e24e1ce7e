import { Button, Stack, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './display.module.css';

/** A password, code or key that the server gives only once. */
export function Secret({ label, value }: { label: string; value: string }): ReactElement {
  const { t } = useTranslation();
  const clipboard = useClipboard({ timeout: 2500 });
  const Icon = clipboard.copied ? IconCheck : IconCopy;
  return (
    <Stack gap={6} role="group" aria-label={label}>
      <Text size="sm" fw={540}>
        {label}
      </Text>
      <div className={classes.secret}>
        <code>{value}</code>
        <Button variant="default" leftSection={<Icon size={16} aria-hidden />} onClick={() => clipboard.copy(value)}>
          <span aria-live="polite">{t(clipboard.copied ? 'secret.copied' : 'secret.copy')}</span>
        </Button>
      </div>
      <Text fz={13} c={clipboard.error ? 'red' : 'dimmed'}>
        {t(clipboard.error ? 'secret.copyByHand' : 'secret.shownOnce')}
      </Text>
    </Stack>
  );
}
