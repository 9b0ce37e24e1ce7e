import { Button, Group, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Secret } from '../../../platform/web/display/secret.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { type InvitationDetail, passDays } from '../schemas.ts';

interface HandedOver {
  link: string;
  accessCode: string;
}

export function PassSection({ invitation }: { invitation: InvitationDetail }): ReactElement {
  const { t } = useTranslation('outside-signers');
  const { pass, obstacle, channels, can } = invitation;
  return (
    <Section title={t('field.link')} description={t('pass.about', { days: passDays })}>
      {obstacle && <Notice tone="neutral">{t(`obstacle.${obstacle}`)}</Notice>}
      {!obstacle && channels.length === 0 && <Notice tone="warning">{t('pass.unreachable')}</Notice>}
      {pass && (
        <DescriptionList>
          <Description label={t('field.issuedAt')}>
            <Instant value={pass.issuedAt} />
          </Description>
          <Description label={t('field.expiresAt')}>
            <Instant value={pass.expiresAt} />
          </Description>
          {pass.handedOverBy && <Description label={t('field.handedOverBy')}>{pass.handedOverBy}</Description>}
          <Description label={t('field.openedAt')}>{pass.openedAt && <Instant value={pass.openedAt} />}</Description>
        </DescriptionList>
      )}
      {(can.send || can.handOver || can.revoke) && <PassActions invitation={invitation} />}
    </Section>
  );
}

function PassActions({ invitation: { id, name, can } }: { invitation: InvitationDetail }): ReactElement {
  const { t } = useTranslation('outside-signers');
  const showing = useDialog<HandedOver>();
  const call = { params: { path: { id } } };

  async function send(): Promise<void> {
    const words = { title: t('send.action'), message: t('send.message', { name }), confirmLabel: t('send.action') };
    if (await confirm({ ...words, action: () => client.POST('/api/v1/signer-invitations/{id}/sending', call) }))
      showSuccess(t('send.done'));
  }

  async function handOver(): Promise<void> {
    let secrets: HandedOver | undefined;
    await confirm({
      title: t('handOver.action'),
      message: t('handOver.message', { name }),
      confirmLabel: t('handOver.confirm'),
      async action() {
        secrets = await bodyOf(client.POST('/api/v1/signer-invitations/{id}/handover', call));
      },
    });
    if (secrets) showing.open(secrets);
  }

  async function revoke(): Promise<void> {
    const words = {
      title: t('revoke.action'),
      message: t('revoke.message', { name }),
      confirmLabel: t('revoke.action'),
    };
    const action = () => client.DELETE('/api/v1/signer-invitations/{id}/passes', call);
    if (await confirm({ ...words, danger: true, action })) showSuccess(t('revoke.done'));
  }

  return (
    <Group gap="xs">
      {can.send && <Button onClick={send}>{t('send.action')}</Button>}
      {can.handOver && (
        <Button variant={can.send ? 'default' : 'filled'} onClick={handOver}>
          {t('handOver.action')}
        </Button>
      )}
      {can.revoke && (
        <Button variant="default" onClick={revoke}>
          {t('revoke.action')}
        </Button>
      )}
      <Dialog dialog={showing} title={t('handOver.title', { name })} description={t('handOver.advice')} size="lg">
        {showing.subject && (
          <Stack>
            <Secret label={t('field.link')} value={showing.subject.link} />
            <Secret label={t('handOver.code')} value={showing.subject.accessCode} />
          </Stack>
        )}
      </Dialog>
    </Group>
  );
}
