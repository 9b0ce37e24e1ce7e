import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../../platform/web/api/client.ts';
import { confirm } from '../../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../../platform/web/display/instant.tsx';
import { showSuccess } from '../../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { Section } from '../../../../platform/web/page/section.tsx';
import { supportAccessInput } from '../../schemas.ts';
import { GrantBadge } from '../grant-badge.tsx';
import { HoursInput } from '../hours-input.tsx';
import { SupportLimits } from '../support-limits.tsx';
import type { SupportRequest } from './request.ts';

export function AccessSection({
  request: { id, access, can, customerName },
}: {
  request: SupportRequest;
}): ReactElement {
  const { t } = useTranslation(['desk', 'support']);
  const granting = useDialog();
  const params = { path: { id } };

  async function revoke(): Promise<void> {
    const revoked = await confirm({
      title: t('support:revoke.title'),
      message: access?.usedBy ? t('support:revoke.inUse', { name: access.usedBy }) : t('support:revoke.unused'),
      confirmLabel: t('support:revoke.confirm'),
      danger: true,
      action: () => client.DELETE('/api/v1/support-requests/{id}/access', { params }),
    });
    if (revoked) showSuccess(t('support:revoke.done'));
  }

  async function enter(): Promise<void> {
    await confirm({
      title: t('access.enterTitle', { name: customerName }),
      message: t('support:limits.visitor.trail'),
      confirmLabel: t('support:entry.confirm'),
      async action() {
        await client.POST('/api/v1/support-desk/requests/{id}/visit', { params });
        location.assign('/rh');
      },
    });
  }

  const act = [
    { allowed: can.grantAccess, label: t('support:grants.create'), run: () => granting.open() },
    { allowed: can.revokeAccess, label: t('support:revoke.action'), run: revoke },
    { allowed: can.enter, label: t('support:entry.confirm'), run: enter },
  ].find(({ allowed }) => allowed);

  return (
    <Section
      title={t('access.title')}
      actions={
        act && (
          <Button variant="default" onClick={act.run}>
            {act.label}
          </Button>
        )
      }
    >
      {access ? (
        <DescriptionList>
          <Description label={t('situation')}>
            <GrantBadge state={access.state} />
          </Description>
          <Description label={t('support:grants.expiresAt')}>
            <Instant value={access.expiresAt} />
          </Description>
          <Description label={t('support:grants.usedBy')}>{access.usedBy}</Description>
        </DescriptionList>
      ) : (
        <Text size="sm" c="dimmed">
          {t('access.none')}
        </Text>
      )}
      <Dialog dialog={granting} title={t('support:grants.create')} size="lg">
        <AccessForm id={id} onDone={granting.close} />
      </Dialog>
    </Section>
  );
}

function AccessForm({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const { t } = useTranslation(['desk', 'support']);
  const form = useZodForm({
    schema: supportAccessInput,
    initialValues: { hours: 24 },
    async onSubmit(body) {
      await client.POST('/api/v1/support-requests/{id}/access', { params: { path: { id } }, body });
      showSuccess(t('access.given'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <HoursInput data-autofocus {...form.getInputProps('hours')} />
      <SupportLimits reader="giver" />
      <FormActions form={form} submitLabel={t('support:grants.create')} onCancel={onDone} />
    </Form>
  );
}
