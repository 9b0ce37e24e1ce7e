import { Button } from '@mantine/core';
import { IconAlertTriangle, IconBarcode, IconSend } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { BoletoList } from './boleto-list.tsx';
import { AccountsSection, RemittancesSection } from './collection-sections.tsx';
import { OperatorBoleto } from './operator-boleto.tsx';

const address = '/administrador/boletos';

/** The administrator's. Its route needs `boletos.view`. */
export default function CollectionScreen(): ReactElement {
  const { t } = useTranslation('boletos');
  const collection = api.useQuery('get', '/api/v1/collection');
  const list = useList('/api/v1/boletos', { filters: ['state'] });
  const viewing = useDialog<string>();
  const remit = api.useMutation('post', '/api/v1/collection/remittances', {
    onSuccess: () => showSuccess(t('collection.remitted')),
  });
  const waiting = collection.data ? collection.data.toSend + collection.data.awaitingGeneration : 0;
  const action = usePermission('boletos.manage') && waiting > 0 && (
    <Button loading={remit.isPending} onClick={() => remit.mutate({})}>
      {t('collection.remit')}
    </Button>
  );

  return (
    <Page title={t('title')} description={t('collection.description')} actions={action}>
      <Loaded query={collection}>
        {(data) => (
          <>
            <StatGrid>
              <StatCard label={t('states.open')} value={data.open} icon={IconBarcode} to={`${address}?state=open`} />
              <StatCard label={t('collection.toSend')} value={data.toSend} icon={IconSend} tone="info" />
              <StatCard
                label={t('states.flagged')}
                value={data.flagged}
                icon={IconAlertTriangle}
                tone={data.flagged > 0 ? 'danger' : 'neutral'}
                to={`${address}?state=flagged`}
              />
            </StatGrid>
            {data.kinds.some(({ payingAccountId }) => !payingAccountId) && <AccountsSection {...data} />}
          </>
        )}
      </Loaded>
      <BoletoList
        list={list}
        onOpen={viewing.open}
        empty={{ icon: IconBarcode, title: t('collection.empty'), description: t('collection.emptyNext') }}
      />
      {collection.data && collection.data.remittances.length > 0 && <RemittancesSection {...collection.data} />}
      <Dialog dialog={viewing} title={t('title')} size="lg">
        {viewing.subject && <OperatorBoleto id={viewing.subject} />}
      </Dialog>
    </Page>
  );
}
