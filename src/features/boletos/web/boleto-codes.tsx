import { Button, Code, Group, Stack, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import type { BoletoDetail } from '../schemas.ts';

function Copyable({ label, value }: { label: string; value: string }): ReactElement {
  const { t } = useTranslation();
  const clipboard = useClipboard({ timeout: 2500 });
  const Icon = clipboard.copied ? IconCheck : IconCopy;
  return (
    <Stack gap={6} role="group" aria-label={label}>
      <Group justify="space-between">
        <Text size="sm" fw={540}>
          {label}
        </Text>
        <Button
          variant="default"
          size="xs"
          leftSection={<Icon size={16} aria-hidden />}
          onClick={() => clipboard.copy(value)}
        >
          <span aria-live="polite">{t(clipboard.copied ? 'secret.copied' : 'secret.copy')}</span>
        </Button>
      </Group>
      <Code p="xs" fz={13} style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
        {value}
      </Code>
      {clipboard.error && (
        <Text fz={13} c="red">
          {t('secret.copyByHand')}
        </Text>
      )}
    </Stack>
  );
}

/** What a payer needs. The server gives the codes only while the boleto is open. */
export function BoletoCodes({ state, typedLine, pixCode, pixQr }: BoletoDetail): ReactElement {
  const { t } = useTranslation('boletos');
  return (
    <>
      {state === 'awaiting-generation' && <Notice tone="info">{t('notGenerated')}</Notice>}
      {typedLine && state !== 'registered' && <Notice tone="info">{t('notRegistered')}</Notice>}
      {typedLine && <Copyable label={t('typedLine')} value={typedLine} />}
      {pixCode && <Copyable label={t('pixCode')} value={pixCode} />}
      {pixQr && (
        <Group>
          <img src={pixQr} alt={t('pixQr')} width={176} height={176} />
          <Text size="sm" c="dimmed" flex="1 1 14rem">
            {t('pixNote')}
          </Text>
        </Group>
      )}
    </>
  );
}
