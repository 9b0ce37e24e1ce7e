import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { Fingerprint } from '../../evidence/web/fingerprint.tsx';
import type { VerifiedRecord } from '../schemas.ts';

export function RecordView({ record }: { record: VerifiedRecord }): ReactElement {
  const { t } = useTranslation('verification');
  const { title, company, state, inForce, intact, people, documentSha256, sealedSha256 } = record;
  return (
    <Section title={title} description={company}>
      <div>
        <StatusBadge tone={inForce ? 'success' : 'warning'}>{state}</StatusBadge>
      </div>
      {!intact && <Notice tone="danger">{t('record.broken')}</Notice>}
      <Stack component="ul" gap="sm" m={0} p={0} style={{ listStyle: 'none' }}>
        {people.map(({ name, cpf, act, at }) => (
          <li key={`${cpf} ${act} ${at}`}>
            <Text fw={600}>
              <bdi>{name}</bdi>
            </Text>
            <Text size="sm">
              CPF {cpf} · {act}
            </Text>
            {at && (
              <Text size="sm" c="dimmed">
                <Instant value={at} seconds /> {t('record.zone')}
              </Text>
            )}
          </li>
        ))}
      </Stack>
      <Text size="sm" c="dimmed">
        {t('record.masked')}
      </Text>
      <Fingerprint label={t('record.document')} sha256={documentSha256} hint={t('record.documentHint')} />
      {sealedSha256 && <Fingerprint label={t('record.sealed')} sha256={sealedSha256} hint={t('record.sealedHint')} />}
    </Section>
  );
}
