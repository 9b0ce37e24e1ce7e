import { Select, Stack, Textarea } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { decisionInput, type MemberRequestView, type RequestKind, requestStates } from '../schemas.ts';
import { RequestBadge } from './badges.tsx';
import { RequestFacts } from './request-facts.tsx';

const paths = { service: '/api/v1/member-service-requests', payout: '/api/v1/cashback-payouts' } as const;

export function RequestQueue({ kind }: { kind: RequestKind }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const list = useList(paths[kind], { filters: ['state'] });
  const showing = useDialog<MemberRequestView>();
  const request = showing.subject;
  return (
    <Stack>
      <ListToolbar list={list} search={t('memberName')}>
        <SelectFilter
          list={list}
          name="state"
          label={t('situation')}
          options={requestStates.map((value) => ({ value, label: t(`state.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t(`${kind}.requests`)}
        list={list}
        onRowClick={showing.open}
        columns={[
          { header: t('member'), cell: (one) => one.memberName },
          kind === 'service'
            ? { header: t('service.name'), cell: (one) => one.serviceName, phone: 'wide' }
            : { header: t('amount'), cell: (one) => <Money value={one.cashback} />, align: 'right' },
          { header: t('request.askedAt'), cell: (one) => <Instant value={one.createdAt} />, nowrap: true },
          { header: t('situation'), cell: (one) => <RequestBadge kind={kind} state={one.state} /> },
        ]}
        empty={{ icon: IconInbox, title: t('request.empty'), description: t('request.queueNext') }}
      />
      <Dialog
        dialog={showing}
        title={request?.memberName ?? ''}
        description={request?.serviceName ?? t('payout.title')}
      >
        {request && <RequestFacts request={request} />}
        {request?.can.decide && <DecisionForm request={request} onDone={showing.close} />}
        {request?.state === 'waiting' && !request.can.decide && <Notice tone="info">{t('request.own')}</Notice>}
      </Dialog>
    </Stack>
  );
}

function DecisionForm({
  request: { id, kind },
  onDone,
}: {
  request: MemberRequestView;
  onDone: () => void;
}): ReactElement {
  const { t } = useTranslation('member-benefits');
  const form = useZodForm({
    schema: decisionInput,
    initialValues: { outcome: null, answer: '' },
    onSubmit: async (body) => {
      await client.POST(`${paths[kind]}/{id}/decision`, { params: { path: { id } }, body });
      showSuccess(t('request.answered'));
      onDone();
    },
  });
  const outcomes = [
    { value: 'done', label: t(`${kind}.done`) },
    { value: 'refused', label: t('request.refuse') },
  ];
  return (
    <Form form={form}>
      {kind === 'payout' && <Notice tone="info">{t('payout.byHand')}</Notice>}
      <Select label={t('request.outcome')} required data={outcomes} {...form.getInputProps('outcome')} />
      <Textarea
        label={t('request.answer')}
        description={t(`${kind}.answerHint`)}
        required
        autosize
        minRows={2}
        {...form.getInputProps('answer')}
      />
      <FormActions form={form} submitLabel={t('request.send')} onCancel={onDone} />
    </Form>
  );
}
