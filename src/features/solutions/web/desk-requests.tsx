import { Anchor, Stack, Text, Textarea } from '@mantine/core';
import { IconBulb } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { isModule } from '../catalogue.ts';
import { solutionAnswerInput, solutionRequestStates } from '../schemas.ts';
import { RequestBadge } from './badges.tsx';
import { RequestDetails } from './request-details.tsx';

type DeskRequest = ItemOf<'/api/v1/solution-desk/requests'>;

export function DeskRequests(): ReactElement {
  const { t } = useTranslation('solutions');
  const isAdmin = useArea() === 'admin';
  const seesAccounts = usePermission('customer-accounts.view');
  const list = useList('/api/v1/solution-desk/requests', { filters: ['state'], pageSize: 25 });
  const reading = useDialog<DeskRequest>();
  const shown = reading.subject;
  const states = solutionRequestStates.map((value) => ({ value, label: t(`state.${value}`) }));
  const accounts = isAdmin ? '/admin/accessgroup' : '/revendedor/grupo-acesso';
  return (
    <Stack gap="lg">
      <ListToolbar list={list}>
        <SelectFilter list={list} name="state" label={t('request.state')} options={states} width={210} />
      </ListToolbar>
      <DataTable
        label={t('desk.requests')}
        list={list}
        onRowClick={reading.open}
        columns={[
          { header: t('request.solution'), cell: ({ solutionName }) => solutionName },
          {
            header: t('desk.customer'),
            cell: ({ customerName, resellerName }) => (
              <>
                {customerName}
                {isAdmin && resellerName && (
                  <Text fz={13} lh={1.3} c="dimmed">
                    {t('desk.reseller', { name: resellerName })}
                  </Text>
                )}
              </>
            ),
            phone: 'wide',
          },
          { header: t('request.requester'), cell: ({ requesterName }) => requesterName },
          { header: t('request.createdAt'), cell: ({ createdAt }) => <Instant value={createdAt} /> },
          { header: t('request.state'), cell: ({ state }) => <RequestBadge state={state} />, phone: 'wide' },
        ]}
        empty={{ icon: IconBulb, title: t('desk.empty'), description: t('desk.emptyNext') }}
      />
      <Dialog
        dialog={reading}
        title={shown?.solutionName ?? ''}
        size="lg"
        description={
          shown?.accountId && seesAccounts ? (
            <Anchor component={Link} to={`${accounts}/${shown.accountId}`} inherit>
              {shown.customerName}
            </Anchor>
          ) : (
            shown?.customerName
          )
        }
      >
        {shown && <RequestDetails request={shown} />}
        {shown?.can.answer && <AnswerForm request={shown} onDone={reading.close} />}
      </Dialog>
    </Stack>
  );
}

function AnswerForm({ request: { id, solution }, onDone }: { request: DeskRequest; onDone: () => void }): ReactElement {
  const { t } = useTranslation('solutions');
  const form = useZodForm({
    schema: solutionAnswerInput,
    initialValues: { answer: '' },
    async onSubmit(body) {
      await client.POST('/api/v1/solution-desk/requests/{id}/answer', { params: { path: { id } }, body });
      showSuccess(t('desk.answered'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea
        label={t('request.answer')}
        description={t(isModule(solution) ? 'desk.moduleHint' : 'desk.partnerHint')}
        maxLength={2000}
        rows={4}
        required
        {...form.getInputProps('answer')}
      />
      <FormActions form={form} submitLabel={t('desk.answer')} onCancel={onDone} />
    </Form>
  );
}
