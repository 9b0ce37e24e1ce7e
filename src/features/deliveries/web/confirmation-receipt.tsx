import { Anchor, Group, Paper, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconCheck, IconMessage } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Fingerprint } from '../../evidence/web/fingerprint.tsx';
import { verificationPath } from '../../seals/schemas.ts';
import type { DeliveryDetail } from './delivery.ts';

/** The worker's proof of what they answered, when, and about which exact document. */
export function ConfirmationReceipt({ delivery }: { delivery: DeliveryDetail }): ReactElement | null {
  const { t } = useTranslation('deliveries');
  const { confirmation, sha256, verificationCode } = delivery;
  if (!confirmation) return null;
  const Icon = confirmation.agrees ? IconCheck : IconMessage;
  return (
    <Paper component="section" withBorder shadow="xs" p={{ base: 'md', sm: 'lg' }} className="keep-together">
      <Stack gap="md">
        <Group gap="sm" wrap="nowrap">
          <ThemeIcon variant="light" color={confirmation.agrees ? 'green' : 'blue'} size={44} radius="xl">
            <Icon size={24} aria-hidden />
          </ThemeIcon>
          <div>
            <Title order={2}>{t(confirmation.agrees ? 'receipt.agreed' : 'receipt.disputed')}</Title>
            <Text size="sm" c="dimmed">
              <Instant value={confirmation.at} seconds /> {t('receipt.zone')}
            </Text>
          </div>
        </Group>
        {verificationCode && (
          <div>
            <Text size="sm" fw={600}>
              {t('receipt.verification')}
            </Text>
            <Text size="lg" ff="monospace">
              {verificationCode}
            </Text>
            <Text size="sm" c="dimmed">
              {t('receipt.verificationHint')} <span className="print-only">{window.location.origin}/verificar</span>
            </Text>
            <Anchor href={verificationPath(verificationCode)} display="inline-block" py={6} className="no-print">
              {t('receipt.verify')}
            </Anchor>
          </div>
        )}
        <Fingerprint label={t('receipt.code')} sha256={sha256} hint={t('receipt.codeHint')} />
      </Stack>
    </Paper>
  );
}
