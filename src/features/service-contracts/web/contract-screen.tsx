import { Anchor, Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useGo, useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import type { ShownContract } from '../schemas.ts';
import { AddendumForm } from './addendum-form.tsx';
import { ContractBadges } from './contract-badges.tsx';
import { ContractHistory } from './contract-history.tsx';
import { ContractTerms } from './contract-terms.tsx';
import { NextAdjustment } from './next-adjustment.tsx';
import { SettingsForm } from './settings-form.tsx';

const listPath = '/admin/contrato';

function ContractPage({ contract }: { contract: ShownContract }): ReactElement {
  const { t } = useTranslation(['service-contracts', 'common']);
  const [editing, amending] = [useDialog(), useDialog()];
  const go = useGo();
  const seesCustomers = usePermission('customer-accounts.view');
  const { id, number, account, adjustmentDue, nextAdjustment, can } = contract;
  const next = nextAdjustment && <NextAdjustment contract={contract} preview={nextAdjustment} />;

  const remove = (): Promise<boolean> =>
    confirm({
      title: t('remove.title', { number }),
      message: t('remove.message'),
      confirmLabel: t('remove.confirm'),
      danger: true,
      action: async () => {
        await client.DELETE('/api/v1/service-contracts/{id}', { params: { path: { id } } });
        go(listPath, { replace: true });
      },
    });

  const actions = (
    <>
      {can.delete && (
        <Button variant="default" onClick={remove}>
          {t('common:action.delete')}
        </Button>
      )}
      {can.edit && (
        <Button variant="default" onClick={() => editing.open()}>
          {t('edit.open')}
        </Button>
      )}
      {can.amend && (
        <Button variant={adjustmentDue ? 'default' : 'filled'} onClick={() => amending.open()}>
          {t('addenda.create')}
        </Button>
      )}
    </>
  );
  const customer = seesCustomers ? (
    <Anchor inherit component={Link} to={`/admin/accessgroup/${account.id}`}>
      {account.name}
    </Anchor>
  ) : (
    account.name
  );

  return (
    <Page
      title={t('numbered', { number })}
      description={customer}
      badge={<ContractBadges {...contract} />}
      actions={actions}
      back={{ to: listPath, label: t('title') }}
    >
      {adjustmentDue && next}
      <ContractTerms contract={contract} />
      {!adjustmentDue && next}
      <ContractHistory contract={contract} />
      <Dialog dialog={editing} title={t('edit.open')} description={t('edit.hint')} size="lg">
        <SettingsForm contract={contract} onDone={editing.close} />
      </Dialog>
      <Dialog dialog={amending} title={t('addenda.create')} description={t('addenda.hint')} size="lg">
        <AddendumForm contract={contract} onDone={amending.close} />
      </Dialog>
    </Page>
  );
}

export default function ContractScreen(): ReactElement {
  const query = api.useQuery('get', '/api/v1/service-contracts/{id}', { params: { path: { id: useRouteId() } } });
  return <Loaded query={query}>{(contract) => <ContractPage contract={contract} />}</Loaded>;
}
