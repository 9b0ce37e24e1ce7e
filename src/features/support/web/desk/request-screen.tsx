import { Button, Paper, Text, Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../../platform/web/api/client.ts';
import { confirm } from '../../../../platform/web/dialogs/confirm.ts';
import { Instant } from '../../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { useRouteId } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { supportMessageInput } from '../../schemas.ts';
import { AccessSection } from './access-section.tsx';
import { type SupportThread, useSide } from './request.ts';
import { RequestBadge } from './request-badge.tsx';

export default function RequestScreen(): ReactElement {
  const query = api.useQuery('get', `${useSide().calls}/{id}`, { params: { path: { id: useRouteId() } } });
  return <Loaded query={query}>{(thread) => <Thread thread={thread} />}</Loaded>;
}

function Thread({ thread }: { thread: SupportThread }): ReactElement {
  const { t } = useTranslation(['desk', 'support']);
  const { side, calls, home } = useSide();
  const { id, number, can } = thread;

  async function close(): Promise<void> {
    const closed = await confirm({
      title: t('close.title', { number }),
      message: t('close.effect'),
      confirmLabel: t('close.action'),
      action: () => client.POST(`${calls}/{id}/closure`, { params: { path: { id } } }),
    });
    if (closed) showSuccess(t('close.done'));
  }

  return (
    <Page
      title={t('request', { number })}
      description={side === 'desk' && t('from', { name: thread.requesterName, customer: thread.customerName })}
      badge={<RequestBadge state={thread.state} />}
      back={{ to: home, label: t('requests') }}
      width="narrow"
      actions={
        can.close && (
          <Button variant="default" onClick={close}>
            {t('close.action')}
          </Button>
        )
      }
    >
      <Section title={thread.subject}>
        {thread.messages.map((message) => (
          <Paper
            key={message.id}
            component="article"
            p="sm"
            bg={message.side === 'desk' ? 'var(--accent-wash)' : 'var(--surface-sunken)'}
          >
            <Text fz={13} mb={4}>
              <b>{message.side === 'desk' ? t('fromDesk', { name: message.authorName }) : message.authorName}</b>
              {' · '}
              <Instant value={message.createdAt} />
            </Text>
            <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{message.body}</Text>
          </Paper>
        ))}
        {can.write && <ReplyForm id={id} />}
        {thread.closedBy && <Notice tone="neutral">{t('close.by', { name: thread.closedBy })}</Notice>}
      </Section>
      <AccessSection request={thread} />
    </Page>
  );
}

function ReplyForm({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { side, calls } = useSide();
  const form = useZodForm({
    schema: supportMessageInput,
    initialValues: { message: '' },
    async onSubmit(body): Promise<void> {
      await client.POST(`${calls}/{id}/messages`, { params: { path: { id } }, body });
      form.reset();
    },
  });
  return (
    <Form form={form}>
      <Textarea label={t(`${side}.reply`)} maxLength={4000} rows={3} required {...form.getInputProps('message')} />
      <FormActions form={form} submitLabel={t('send')} />
    </Form>
  );
}
