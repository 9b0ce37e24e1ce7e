import { Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { Fingerprint } from '../../evidence/web/fingerprint.tsx';
import type { FileCheck } from '../schemas.ts';
import { RecordView } from './record-view.tsx';

export function FileVerdict({ check }: { check: FileCheck }): ReactElement {
  const { t } = useTranslation('verification');
  const { kind, valid, faults, faultCount, issuedAt, certificate, files, events, record, sha256 } = check;
  const { withheldEvents, omitted, separateSha256 } = check;
  if (!valid || kind === 'unknown') {
    return (
      <>
        <Notice tone="danger" title={t(kind === 'unknown' ? 'file.unknown' : 'file.invalid')}>
          <Stack component="ul" gap={4} m={0} p={0} style={{ listStyle: 'none', overflowWrap: 'anywhere' }}>
            {[...new Set(faults.map(({ message }) => message))].map((message) => (
              <li key={message}>{message}</li>
            ))}
            {faultCount > faults.length && <li>{t('file.more', { amount: String(faultCount - faults.length) })}</li>}
          </Stack>
        </Notice>
        <Fingerprint label={t('file.sha256')} sha256={sha256} hint={t('file.sha256Hint')} />
      </>
    );
  }
  return (
    <>
      <Notice tone="success" title={t(separateSha256 ? 'file.evidence' : `file.${kind}`)}>
        {t(kind === 'bundle' ? 'file.validBundle' : 'file.valid')}
      </Notice>
      {omitted.length > 0 && <Notice tone="warning">{t('file.omitted', { names: omitted.join('; ') })}</Notice>}
      {kind === 'sealed-pdf' && !record && <Notice tone="warning">{t('file.noRecord')}</Notice>}
      {record && <RecordView record={record} />}
      <Section>
        {separateSha256 && (
          <Fingerprint label={t('record.document')} sha256={separateSha256} hint={t('file.separate')} />
        )}
        <DescriptionList>
          <Description label={t('file.issuedAt')}>{issuedAt && <Instant value={issuedAt} seconds />}</Description>
          {certificate && <Description label={t('file.certificate')}>{certificate.subject}</Description>}
          {files !== null && <Description label={t('file.files')}>{files}</Description>}
          <Description label={t('file.events')}>{events}</Description>
          {withheldEvents ? <Description label={t('file.withheld')}>{withheldEvents}</Description> : null}
        </DescriptionList>
      </Section>
    </>
  );
}
