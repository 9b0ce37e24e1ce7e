import { Button, type ButtonProps } from '@mantine/core';
import { IconDownload, IconFileExport } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatBankAccount } from '../../../rules/banking/bank-account.ts';
import type { Remittance } from './banking.ts';

export function RemittanceButton({
  remittance,
  ...button
}: ButtonProps & { remittance: Pick<Remittance, 'id' | 'fileName' | 'can'> }): ReactElement | null {
  const { t } = useTranslation('banking');
  const download = useDownload();
  if (!remittance.can.download) return null;
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} aria-hidden />}
      aria-label={t('remittances.downloadOne', { name: remittance.fileName })}
      loading={download.isPending}
      onClick={() => download.mutate({ path: `/api/v1/remittances/${remittance.id}/file` })}
      {...button}
    >
      {t('remittances.download')}
    </Button>
  );
}

export function RemittanceList({ payingAccountId }: { payingAccountId?: string }): ReactElement {
  const { t } = useTranslation('banking');
  const language = useLanguage();
  const list = useList('/api/v1/remittances', {
    prefix: 'remittances-',
    query: payingAccountId ? { payingAccountId } : {},
  });
  return (
    <Section title={t('remittances.title')} description={t('remittances.description')}>
      <DataTable
        label={t('remittances.title')}
        list={list}
        columns={[
          { header: t('field.file'), cell: ({ fileName }) => fileName, nowrap: true },
          { header: t('accounts.one'), cell: formatBankAccount, phone: 'wide' },
          { header: t('remittances.service'), cell: ({ service }) => t(`service.${service}`) },
          { header: t('remittances.made'), cell: ({ createdAt }) => <Instant value={createdAt} /> },
          { header: t('remittances.orders'), cell: ({ orders }) => orders.toLocaleString(language), align: 'right' },
          { header: t('field.amount'), cell: ({ total }) => <Money value={total} />, align: 'right' },
        ]}
        rowActions={(remittance) => <RemittanceButton remittance={remittance} size="xs" variant="subtle" />}
        empty={{ icon: IconFileExport, title: t('remittances.empty'), description: t('remittances.emptyNext') }}
      />
    </Section>
  );
}
