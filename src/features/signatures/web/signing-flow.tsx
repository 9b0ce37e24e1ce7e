import { Button, Group, Text } from '@mantine/core';
import { IconSignature } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea, useGo } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { PdfViewer } from '../../../platform/web/pdf/pdf-viewer.tsx';
import { signatureLinks } from '../links.ts';
import type { Signing } from '../schemas.ts';
import { ReasonForm } from './reason-form.tsx';
import { SignForm } from './sign-form.tsx';
import { SigningBadge } from './signature-badge.tsx';
import classes from './signatures.module.css';
import { SignerRow } from './signer-row.tsx';
import { putAside, type SigningBase, signingPath } from './signing-calls.ts';
import { Downloads, Standing } from './standing.tsx';

interface SigningFlowProps {
  base: SigningBase;
  /** The request's. */
  id: string;
  /** For a signer who also follows the request: it takes the place of the outcome and the list of signers. */
  panel?: ReactNode;
}

/** A whole screen, with its `Page`: read, sign or send back, and go on to the next. Its links are `signatureLinks`. */
export function SigningFlow({ base, id, panel }: SigningFlowProps): ReactElement {
  const { t } = useTranslation('signatures');
  const back = { to: signatureLinks.list(useArea()), label: t('title') };
  const query = api.useQuery(
    'get',
    signingPath(base, '/{id}'),
    { params: { path: { id } } },
    { refetchInterval: ({ state }) => (state.data?.seal === 'sealing' ? 2000 : false) },
  );
  const signing = query.data;
  return (
    <Page
      title={signing?.title ?? t('title')}
      description={signing && `${signing.workerName} · ${signing.companyName}`}
      badge={signing && <SigningBadge signing={signing} />}
      back={back}
    >
      <Loaded query={query}>{(loaded) => <Steps key={id} base={base} signing={loaded} panel={panel} />}</Loaded>
    </Page>
  );
}

function Steps({ base, signing, panel }: { base: SigningBase; signing: Signing; panel: ReactNode }): ReactElement {
  const { t } = useTranslation('signatures');
  const area = useArea();
  const { id, title, state, own, can, parties, ordered, pending, queue } = signing;
  const path = signingPath(base, `/${id}`);
  const next = !pending && queue[0];
  const viewer = { path: `${path}/file`, label: t('flow.document', { title }), maxHeight: '68dvh' };
  return (
    <>
      {state === 'pending' && own.state === 'signed' && (
        <Notice tone="success" title={t('flow.youSigned')}>
          {t('flow.copyLater')}
        </Notice>
      )}
      {!panel && <Standing request={signing} />}
      {!pending && (next || (!panel && can.read)) && (
        <Group gap="xs">
          {next && (
            <Button component={Link} to={signatureLinks.one(area, next.id)}>
              {t('flow.next')}
            </Button>
          )}
          {!panel && can.read && <Downloads request={signing} path={path} />}
        </Group>
      )}
      {can.sign ? <ReadAndSign base={base} signing={signing} viewer={viewer} /> : can.read && <PdfViewer {...viewer} />}
      {panel || (
        <Section title={t('flow.signers')} description={t(ordered ? 'flow.ordered' : 'flow.together')}>
          <ol className={classes.signers}>
            {parties.map((signer, at) => (
              <SignerRow key={at} signer={signer} open={state === 'pending'} />
            ))}
          </ol>
          {pending && (
            <Group gap="xs">
              <Downloads request={signing} path={path} />
            </Group>
          )}
          <Text fz={13} c="dimmed">
            {t('limit')}
          </Text>
        </Section>
      )}
    </>
  );
}

interface ReadAndSignProps {
  base: SigningBase;
  signing: Signing;
  viewer: { path: string; label: string; maxHeight: string };
}

function ReadAndSign({ base, signing, viewer }: ReadAndSignProps): ReactElement {
  const { t } = useTranslation(['signatures', 'common']);
  const [area, go, statusId] = [useArea(), useGo(), useId()];
  const [signDialog, sendBackDialog] = [useDialog(), useDialog()];
  const { id, title, own, queue, factors } = signing;
  const params = { path: { id } };
  const open = (): Promise<unknown> => client.POST(signingPath(base, '/{id}/opening'), { params });
  const opening = useMutation({ mutationFn: open });
  const reading = useMutation({
    async mutationFn() {
      if (!opening.isSuccess) await open();
      await client.POST(signingPath(base, '/{id}/reading'), { params });
    },
  });
  const read = own.readAt !== null || reading.isSuccess;
  const unread = queue.find((other) => !other.read);
  const [usual] = factors;

  function onSigned(count: number, nextId: string | null): void {
    signDialog.close();
    showSuccess(t('sign.done', { count }), nextId ? t('sign.nextIsOpen') : undefined);
    if (nextId) go(signatureLinks.one(area, nextId));
    else window.scrollTo(0, 0);
  }

  async function sendBack(body: { reason: string }): Promise<void> {
    await client.POST(signingPath(base, '/{id}/review'), { params, body });
    sendBackDialog.close();
    showSuccess(t('flow.sentBack'));
    window.scrollTo(0, 0);
  }

  return (
    <>
      <PdfViewer {...viewer} reading={{ onOpened: () => opening.mutate(), onEnd: () => reading.mutate() }} />
      <Section>
        <Text id={statusId} role="status" fw={560}>
          {t(read ? 'flow.wasRead' : 'flow.readFirst')}
        </Text>
        <ProblemNotice error={reading.error} />
        <Group gap="xs">
          {reading.isError && (
            <Button variant="default" size="md" onClick={() => reading.mutate()}>
              {t('common:action.retry')}
            </Button>
          )}
          <Button
            size="md"
            leftSection={<IconSignature size={19} aria-hidden />}
            aria-describedby={statusId}
            aria-disabled={!read || undefined}
            data-disabled={!read || undefined}
            onClick={() => read && signDialog.open()}
          >
            {t('flow.sign')}
          </Button>
          {read && unread && (
            <Button
              component={Link}
              to={signatureLinks.one(area, unread.id)}
              variant="default"
              size="md"
              onClick={() => putAside.add(id)}
            >
              {t('flow.readNext')}
            </Button>
          )}
          <Button variant="default" size="md" onClick={() => sendBackDialog.open()}>
            {t('flow.sendBack')}
          </Button>
        </Group>
      </Section>
      <Dialog dialog={signDialog} title={t('sign.title')} description={title}>
        {usual && <SignForm base={base} signing={signing} usual={usual} onSigned={onSigned} />}
      </Dialog>
      <Dialog dialog={sendBackDialog} title={t('flow.sendBack')} description={t('flow.sendBackHint')}>
        <ReasonForm submitLabel={t('flow.sendBack')} onSubmit={sendBack} />
      </Dialog>
    </>
  );
}
