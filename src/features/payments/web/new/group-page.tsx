import { Button } from '@mantine/core';
import { IconCash, IconCircleCheck, IconReceipt2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Person } from '../../../../platform/web/display/person.tsx';
import { StatCard, StatGrid } from '../../../../platform/web/display/stat-card.tsx';
import { StatusBadge } from '../../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../../platform/web/display/tone.ts';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { BatchBar } from '../../../../platform/web/list/batch-bar.tsx';
import { DataTable } from '../../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { useSelection } from '../../../../platform/web/list/use-selection.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { usePermission } from '../../../../platform/web/session/use-me.ts';
import { formatTaxId } from '../../../../rules/identity.ts';
import { formatMoney, sum } from '../../../../rules/money.ts';
import { Banner } from '../../../imports/web/banner.tsx';
import { type DocumentGroup, type PayableItem, payableStandings, paymentPermissions } from '../../schemas.ts';
import { batchesPath, purposeOfKind } from '../paths.ts';
import { DocumentsForm } from './documents-form.tsx';
import { ElsewhereForm } from './elsewhere-form.tsx';

/** Some documents, or with null all that are open. */
type Chosen = PayableItem[] | null;

const toneOfItem: Record<PayableItem['standing'], Tone> = {
  open: 'accent',
  failed: 'danger',
  'in-batch': 'info',
  paid: 'success',
  overpaid: 'warning',
  'nothing-due': 'neutral',
};

/** What a batch of these documents would pay, and what it would not, before it is made. */
export function GroupPage({ group }: { group: DocumentGroup }): ReactElement {
  const { t } = useTranslation('payments');
  const { kind, companyId, period, variant } = group;
  const purpose = purposeOfKind[kind];
  const named = api
    .useQuery('get', '/api/v1/payables', { params: { query: { kind, companyId, period } } })
    .data?.items.find((one) => one.variant === variant);
  const summary = api.useQuery('get', '/api/v1/payables/items', { params: { query: { ...group, limit: 1 } } });
  const list = useList('/api/v1/payables/items', { filters: ['standing'], query: group, pageSize: 25 });
  const [prepares, records] = [usePermission(paymentPermissions.prepare.id), usePermission(paymentPermissions.mark.id)];
  const selection = useSelection(
    list.items,
    ({ standing }) => standing === 'open' || (records && standing === 'failed'),
  );
  const [paying, recording] = [useDialog<Chosen>(), useDialog<Chosen>()];
  const open = summary.data?.byStanding.find(({ standing }) => standing === 'open') ?? { count: 0, amount: 0 };

  function describe(chosen: Chosen | undefined): string {
    const amount = chosen
      ? sum(chosen.map((item) => (item.standing === 'failed' ? item.covered : item.open)))
      : open.amount;
    return t('group.tally', { count: chosen?.length ?? open.count, amount: formatMoney(amount) });
  }

  const actionsFor = (chosen: Chosen): ReactElement => (
    <>
      {records && (
        <Button variant="default" onClick={() => recording.open(chosen)}>
          {t('elsewhere.title')}
        </Button>
      )}
      {prepares && !chosen?.some(({ standing }) => standing === 'failed') && (
        <Button onClick={() => paying.open(chosen)}>{t(chosen ? 'group.payChosen' : 'group.payAll')}</Button>
      )}
    </>
  );

  return (
    <Page
      title={named?.title ?? t('new.title')}
      description={named?.company.name}
      back={{ to: batchesPath[purpose], label: t(`list.${purpose}`) }}
    >
      <Loaded query={summary}>
        {({ byStanding, differences }) => (
          <>
            {open.count > 0 ? (
              <Banner
                icon={IconCash}
                tone="accent"
                title={t('payables.open', { count: open.count, amount: formatMoney(open.amount) })}
                action={selection.ids.length === 0 && actionsFor(null)}
              >
                {t('group.next')}
              </Banner>
            ) : (
              <Banner icon={IconCircleCheck} tone="neutral" title={t('payables.noneOpen')}>
                {t('group.nothingNext')}
              </Banner>
            )}
            {differences > 0 && <Notice tone="info">{t('group.differences', { count: differences })}</Notice>}
            {byStanding.some(({ standing }) => standing === 'overpaid') && (
              <Notice tone="warning">{t('group.overpaid')}</Notice>
            )}
            {byStanding.some(({ standing }) => standing === 'failed') && (
              <Notice tone="warning">{t('group.failed')}</Notice>
            )}
            {byStanding.length > 1 && (
              <StatGrid>
                {byStanding.map(({ standing, count, amount }) => (
                  <StatCard
                    key={standing}
                    label={t(`item.${standing}`)}
                    value={count}
                    hint={amount > 0 && <Money value={amount} />}
                  />
                ))}
              </StatGrid>
            )}
          </>
        )}
      </Loaded>
      <ListToolbar list={list} search={t('group.search')}>
        <SelectFilter
          list={list}
          name="standing"
          label={t('field.state')}
          options={payableStandings.map((value) => ({ value, label: t(`item.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t(`new.${kind}`)}
        list={list}
        selection={prepares || records ? selection : undefined}
        columns={[
          { header: t('field.payee'), cell: ({ name, taxId }) => <Person name={name} detail={formatTaxId(taxId)} /> },
          { header: t('field.due'), cell: ({ due }) => <Money value={due} />, align: 'right' },
          { header: t('field.covered'), cell: ({ covered }) => <Money value={covered || null} />, align: 'right' },
          { header: t('field.open'), cell: (item) => <Money value={item.open || null} fw={600} />, align: 'right' },
          {
            header: t('field.state'),
            cell: ({ standing, covered }) => (
              <StatusBadge tone={toneOfItem[standing]}>
                {t(standing === 'open' && covered > 0 ? 'item.difference' : `item.${standing}`)}
              </StatusBadge>
            ),
          },
        ]}
        empty={{ icon: IconReceipt2, title: t('new.empty'), description: t('new.emptyNext') }}
      />
      <BatchBar selection={selection}>{actionsFor(selection.items)}</BatchBar>
      <Dialog dialog={paying} title={t('new.title')} description={`${describe(paying.subject)} ${t('new.effect')}`}>
        <DocumentsForm group={group} chosen={paying.subject ?? null} onCancel={paying.close} />
      </Dialog>
      <Dialog
        dialog={recording}
        size="lg"
        title={t('elsewhere.title')}
        description={`${describe(recording.subject)} ${t('elsewhere.effect')}`}
      >
        <ElsewhereForm group={group} chosen={recording.subject ?? null} onCancel={recording.close} />
      </Dialog>
    </Page>
  );
}
