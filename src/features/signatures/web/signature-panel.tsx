import { Button, Group, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { AttachmentList } from '../../attachments/web/attachment-list.tsx';
import { EvidenceTrail } from '../../evidence/web/evidence-trail.tsx';
import { signatureLinks } from '../links.ts';
import type { SignatureRequestView } from '../schemas.ts';
import { PaperCopyForm, RefusalForm, ReplacementForm } from './panel-forms.tsx';
import { ReasonForm } from './reason-form.tsx';
import { SignatureBadge } from './signature-badge.tsx';
import classes from './signatures.module.css';
import { SignerRow } from './signer-row.tsx';
import { Downloads, Standing } from './standing.tsx';
import { useSignatureRequest } from './use-signature-request.ts';

type Party = SignatureRequestView['parties'][number];

/** A request for staff who hold `signatures.follow`: its signers, its evidence, and what they may do about it. */
export function SignaturePanel({ requestId }: { requestId: string }): ReactElement {
  return <Loaded query={useSignatureRequest(requestId)}>{(request) => <Panel request={request} />}</Loaded>;
}

function Panel({ request }: { request: SignatureRequestView }): ReactElement {
  const { t } = useTranslation('signatures');
  const { id, state, ordered, parties, paperCopy } = request;
  const replacing = useDialog<Party>();
  const path = `/api/v1/signature-requests/${id}`;
  return (
    <Section
      title={t('title')}
      description={t(ordered ? 'flow.ordered' : 'flow.together')}
      actions={<SignatureBadge summary={request} />}
    >
      <Standing request={request} />
      <ol className={classes.signers}>
        {parties.map((party) => (
          <SignerRow
            key={party.id}
            signer={party}
            open={state === 'pending'}
            facts={<Progress party={party} />}
            actions={<PartyActions party={party} onReplace={() => replacing.open(party)} />}
          />
        ))}
      </ol>
      {paperCopy.length > 0 && (
        <>
          <Title order={3}>{t('panel.papers')}</Title>
          <AttachmentList attachments={paperCopy} path={`${path}/attachments`} thumbnails={false} />
        </>
      )}
      <Group gap="xs">
        <Downloads request={request} path={path} />
        <Actions request={request} />
      </Group>
      <Text fz={13} c="dimmed">
        {t('limit')}
      </Text>
      <Dialog
        dialog={replacing}
        size="lg"
        title={t('replace.title', { name: replacing.subject?.name ?? '' })}
        description={t('replace.hint')}
      >
        {replacing.subject && <ReplacementForm id={id} signerId={replacing.subject.id} onDone={replacing.close} />}
      </Dialog>
    </Section>
  );
}

function Progress({ party }: { party: Party }): ReactElement {
  const { t } = useTranslation('signatures');
  const { state, outsider, left, factor, openedAt, readAt, remindedAt } = party;
  const seenAt = readAt ?? openedAt;
  return (
    <>
      {outsider && <span>{t('panel.outsider')}</span>} {left && <b>{t('panel.left')}</b>}{' '}
      {factor && <span>{t(factor === 'password' ? 'panel.password' : `factor.${factor}`)}</span>}{' '}
      {state === 'pending' && (
        <span>
          {seenAt ? t(readAt ? 'panel.read' : 'panel.opened') : t('panel.notOpened')}{' '}
          {seenAt && <Instant value={seenAt} />}
        </span>
      )}{' '}
      {state === 'pending' && remindedAt && (
        <span>
          {t('panel.reminded')} <Instant value={remindedAt} />
        </span>
      )}
    </>
  );
}

function PartyActions({ party: { id, can }, onReplace }: { party: Party; onReplace: () => void }): ReactElement | null {
  const { t } = useTranslation('signatures');
  const area = useArea();
  if (!can.invite && !can.replace) return null;
  return (
    <Group gap="xs">
      {can.invite && (
        <Button component={Link} to={signatureLinks.invitation(area, id)} variant="subtle" size="compact-sm">
          {t('panel.invite')}
        </Button>
      )}
      {can.replace && (
        <Button variant="subtle" size="compact-sm" onClick={onReplace}>
          {t('replace.action')}
        </Button>
      )}
    </Group>
  );
}

function Actions({ request: { id, can, workerName: name } }: { request: SignatureRequestView }): ReactElement {
  const { t } = useTranslation('signatures');
  const [evidence, paper, refusal, cancelling] = [useDialog(), useDialog(), useDialog(), useDialog()];
  const params = { path: { id } };
  const remind = api.useMutation('post', '/api/v1/signature-requests/{id}/reminders', {
    onSuccess: () => showSuccess(t('panel.remindDone')),
  });
  const retry = api.useMutation('post', '/api/v1/signature-requests/{id}/sealing', {
    onSuccess: () => showSuccess(t('panel.retried')),
  });

  async function cancel(body: { reason: string }): Promise<void> {
    await client.POST('/api/v1/signature-requests/{id}/cancellation', { params, body });
    showSuccess(t('cancel.done'));
    cancelling.close();
  }

  const button = (label: string, onClick: () => void, loading = false): ReactElement => (
    <Button variant="default" loading={loading} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      {button(t('panel.evidence'), () => evidence.open())}
      {can.retrySeal && button(t('panel.retry'), () => retry.mutate({ params }), retry.isPending)}
      {can.remind && button(t('panel.remind'), () => remind.mutate({ params }), remind.isPending)}
      {can.attest && button(t('paper.title'), () => paper.open())}
      {can.attest && button(t('refusal.title'), () => refusal.open())}
      {can.cancel && button(t('cancel.title'), () => cancelling.open())}
      <Dialog dialog={evidence} size="lg" title={t('panel.evidence')}>
        <Evidence id={id} />
      </Dialog>
      <Dialog dialog={paper} title={t('paper.title')} description={t('paper.hint', { name })}>
        <PaperCopyForm id={id} onDone={paper.close} />
      </Dialog>
      <Dialog dialog={refusal} size="lg" title={t('refusal.title')} description={t('refusal.hint', { name })}>
        <RefusalForm id={id} onDone={refusal.close} />
      </Dialog>
      <Dialog dialog={cancelling} title={t('cancel.title')} description={t('cancel.hint')}>
        <ReasonForm submitLabel={t('cancel.title')} onSubmit={cancel} />
      </Dialog>
    </>
  );
}

function Evidence({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('signatures');
  const query = api.useQuery('get', '/api/v1/signature-requests/{id}/evidence', { params: { path: { id } } });
  return (
    <Loaded query={query}>
      {(evidence) => <EvidenceTrail evidence={evidence} hint={t('panel.fingerprintHint')} />}
    </Loaded>
  );
}
