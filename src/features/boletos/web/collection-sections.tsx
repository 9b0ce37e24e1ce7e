import { Button, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { useDownload } from '../../../platform/web/api/files.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';

type Collection = ResponseOf<'get', '/api/v1/collection'>;

export function AccountsSection({ kinds, accounts }: Collection): ReactElement {
  const { t } = useTranslation('boletos');
  const manages = usePermission('boletos.manage');
  const choose = (kind: string, payingAccountId: string, name: string): Promise<boolean> =>
    confirm({
      title: t('collection.changeTitle'),
      message: t('collection.changeMessage', { name }),
      confirmLabel: t('collection.change'),
      action: () =>
        client.PUT('/api/v1/collection/accounts/{kind}', { params: { path: { kind } }, body: { payingAccountId } }),
    });
  return (
    <Section title={t('collection.accounts')} description={t('collection.accountsHint')}>
      {accounts.length === 0 ? (
        <Notice tone="warning">{t('collection.noAccounts')}</Notice>
      ) : (
        kinds.map((kind) => (
          <Select
            key={kind.id}
            label={kind.name}
            placeholder={t('collection.none')}
            readOnly={!manages}
            allowDeselect={false}
            data={accounts.map(({ id, name }) => ({ value: id, label: name }))}
            value={kind.payingAccountId}
            onChange={(id, option) => option && id && id !== kind.payingAccountId && choose(kind.id, id, option.label)}
          />
        ))
      )}
    </Section>
  );
}

export function RemittancesSection({ remittances }: Collection): ReactElement {
  const { t } = useTranslation(['boletos', 'common']);
  const manages = usePermission('boletos.manage');
  const download = useDownload();
  return (
    <Section title={t('collection.remittances')} description={t('collection.remittancesHint')}>
      <Rows
        label={t('collection.remittances')}
        items={remittances}
        columns={[
          { header: t('collection.file'), cell: (file) => file.fileName },
          { header: t('collection.madeAt'), cell: (file) => <Instant value={file.createdAt} /> },
          { header: t('collection.orders'), cell: (file) => file.orders, align: 'right' },
        ]}
        rowActions={({ id, fileName }) =>
          manages && (
            <Button
              variant="subtle"
              aria-label={t('collection.downloadFile', { name: fileName })}
              onClick={() => download.mutate({ path: `/api/v1/collection/remittances/${id}/file` })}
            >
              {t('common:action.download')}
            </Button>
          )
        }
      />
    </Section>
  );
}
