import { SegmentedControl, Text } from '@mantine/core';
import { IconReceipt2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MonthFilter } from '../../../../platform/web/list/filters.tsx';
import { ListFrame } from '../../../../platform/web/list/list-frame.tsx';
import { ListToolbar } from '../../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { useSearchParams } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { usePermission } from '../../../../platform/web/session/use-me.ts';
import { CompanyFilter } from '../../../companies/web/company-filter.tsx';
import { type DocumentKind, paymentPermissions } from '../../schemas.ts';
import { batchesPath, purposeOfKind } from '../paths.ts';
import { PayableGroups } from '../payable-groups.tsx';
import { GroupPage } from './group-page.tsx';
import { SheetForm } from './sheet-form.tsx';

export function NewBatchPage({ kind }: { kind: DocumentKind }): ReactElement {
  const { t } = useTranslation(['payments', 'banking', 'companies']);
  const [{ companyId, period, variant, source }, changeParams] = useSearchParams();
  const prepares = usePermission(paymentPermissions.prepare.id);
  const purpose = purposeOfKind[kind];
  if (companyId && period && variant) return <GroupPage group={{ kind, companyId, period, variant }} />;

  const fromSheet = prepares && source === 'sheet';
  return (
    <Page
      title={t('new.title')}
      description={t('new.description')}
      back={{ to: batchesPath[purpose], label: t(`list.${purpose}`) }}
    >
      {prepares && (
        <SegmentedControl
          aria-label={t('new.source')}
          w={{ base: '100%', sm: 360 }}
          value={fromSheet ? 'sheet' : 'documents'}
          onChange={(value) => changeParams({ source: value === 'sheet' ? value : null })}
          data={[
            { value: 'documents', label: t(`new.${kind}`) },
            { value: 'sheet', label: t('new.sheet') },
          ]}
        />
      )}
      {fromSheet ? <SheetForm purpose={purpose} /> : <GroupChoice kind={kind} />}
    </Page>
  );
}

function GroupChoice({ kind }: { kind: DocumentKind }): ReactElement {
  const { t } = useTranslation('payments');
  const list = useList('/api/v1/payables', { filters: ['companyId', 'period'], query: { kind } });
  return (
    <>
      <Text size="sm" c="dimmed">
        {t('new.choose')}
      </Text>
      <ListToolbar list={list}>
        <CompanyFilter list={list} />
        <MonthFilter list={list} name="period" label={t('field.period')} />
      </ListToolbar>
      {list.items.length > 0 ? (
        <PayableGroups groups={list.items} />
      ) : (
        <ListFrame list={list} empty={{ icon: IconReceipt2, title: t('new.empty'), description: t('new.emptyNext') }}>
          {null}
        </ListFrame>
      )}
    </>
  );
}
