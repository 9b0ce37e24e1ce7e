import { Button, Text } from '@mantine/core';
import { IconTags } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { Plan } from './catalogue.ts';
import { PlanForm } from './plan-form.tsx';
import { PricingText } from './pricing-text.tsx';

export default function PlansScreen(): ReactElement {
  const { t } = useTranslation(['plans', 'common']);
  const resells = useArea() === 'revendedor';
  const list = useList('/api/v1/plans');
  const editing = useDialog<Plan | undefined>();
  const create = usePermission('plans.manage') && (
    <Button onClick={() => editing.open(undefined)}>{t('plans.create')}</Button>
  );

  return (
    <Page
      title={t('plans.title')}
      description={t(resells ? 'plans.forResellers' : 'plans.description')}
      actions={create}
    >
      <ListToolbar list={list} search={t('name')} />
      <DataTable
        label={t('plans.title')}
        list={list}
        columns={[
          {
            header: t('plan'),
            cell: ({ name, description }) => (
              <>
                {name}
                <Text component="span" display="block" size="sm" c="dimmed" fw={400}>
                  {description}
                </Text>
              </>
            ),
            width: '20%',
          },
          {
            header: t('plans.price'),
            cell: ({ pricing, customReportPrice }) => (
              <>
                <PricingText pricing={pricing} />
                <Text component="span" display="block" size="sm" c="dimmed">
                  {t('plans.customReport')}:{' '}
                  {customReportPrice > 0 ? formatMoney(customReportPrice) : t('plans.included')}
                </Text>
              </>
            ),
            phone: 'wide',
            width: '27%',
          },
          {
            header: t('modules.title'),
            cell: ({ modules }) => modules.map(({ name }) => name).join(', '),
            phone: 'wide',
          },
          {
            header: t('state'),
            cell: ({ offered }) => (
              <StatusBadge tone={offered ? 'success' : 'neutral'}>{t(offered ? 'offered' : 'withdrawn')}</StatusBadge>
            ),
          },
        ]}
        rowActions={(plan) =>
          plan.can.edit && (
            <Button
              variant="subtle"
              size="xs"
              aria-label={t('edit', { name: plan.name })}
              onClick={() => editing.open(plan)}
            >
              {t('common:action.edit')}
            </Button>
          )
        }
        empty={{
          icon: IconTags,
          title: t('plans.empty'),
          description: t(resells ? 'askAdministrator' : 'plans.next'),
          action: create,
        }}
      />
      <Dialog
        dialog={editing}
        size="lg"
        title={editing.subject ? t('edit', { name: editing.subject.name }) : t('plans.create')}
        description={editing.subject && t('plans.contractsKeep')}
      >
        <PlanForm plan={editing.subject} onDone={editing.close} />
      </Dialog>
    </Page>
  );
}
