import { Stack, Text } from '@mantine/core';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { deviceOf } from '../../../platform/web/display/device.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { formatInstant } from '../../../rules/calendar.ts';
import { formatCpf } from '../../../rules/identity.ts';
import type { Evidence } from '../schemas.ts';
import { EventDetails } from './event-details.tsx';
import classes from './evidence.module.css';
import { Fingerprint } from './fingerprint.tsx';
import { Milestone, Milestones } from './milestones.tsx';

type SignedEvent = Evidence['events'][number];

// Stored events outlive the program that wrote them, so a type or a credential unknown here is shown as it was stored.
const credentials = [
  'set-up',
  'invitation',
  'shown-invitation',
  'first-access-slip',
  'temporary-password',
  'sent-pass',
  'handed-over-pass',
] as const;
const toneOfAct = {
  read: 'info',
  agreed: 'success',
  disputed: 'danger',
  answered: 'warning',
  'signatures-requested': 'neutral',
  opened: 'info',
  'read-to-end': 'info',
  signed: 'success',
  'sent-back': 'danger',
  'signer-replaced': 'warning',
  'paper-attached': 'success',
  'refusal-witnessed': 'danger',
  cancelled: 'neutral',
  sealed: 'accent',
} satisfies Record<string, Tone>;
const acts = Object.keys(toneOfAct) as (keyof typeof toneOfAct)[];

interface EvidenceTrailProps {
  evidence: Evidence;
  /** Where else the document's code appears. By default, on a receipt and in the confirmation report. */
  hint?: string;
}

/** A document's signed chain, in words for someone who has to show it to a judge. */
export function EvidenceTrail({
  evidence: { intact, events, documentSha256 },
  hint,
}: EvidenceTrailProps): ReactElement {
  const { t } = useTranslation('evidence');
  const verdict = !intact ? 'broken' : events.length > 0 ? 'intact' : 'empty';
  return (
    <Stack gap="md">
      <Notice
        tone={({ broken: 'danger', intact: 'success', empty: 'neutral' } as const)[verdict]}
        title={t(`${verdict}.title`)}
      >
        {t(`${verdict}.description`)}
      </Notice>
      {events.length > 0 && (
        <Milestones>
          {events.map((event) => (
            <EventMilestone key={event.sequence} event={event} />
          ))}
        </Milestones>
      )}
      <Fingerprint label={t('fingerprint')} sha256={documentSha256} hint={hint ?? t('fingerprintHint')} />
      <Text fz={13} c="dimmed">
        {t('zone')}
      </Text>
    </Stack>
  );
}

function EventMilestone({ event }: { event: SignedEvent }): ReactElement {
  const { t } = useTranslation('evidence');
  const { type, at, person, message, attachments, details, hash } = event;
  const act = acts.find((known) => known === type);
  const name = person?.name ?? t('portal');
  return (
    <Milestone
      title={act ? t(`act.${act}`, { name }) : `${name}: ${type}`}
      tone={act && toneOfAct[act]}
      when={<Instant value={at} seconds />}
    >
      {message && <blockquote>{message}</blockquote>}
      <dl className={classes.facts}>
        {person && <Author event={event} cpf={person.cpf} />}
        {details && <EventDetails details={details} />}
        {attachments?.map(({ id, name, sha256 }) => (
          <Fragment key={id}>
            <dt>{t('attachment')}</dt>
            <dd>
              {name} <code>{sha256}</code>
            </dd>
          </Fragment>
        ))}
        <dt>{t('seal')}</dt>
        <dd>
          <code>{hash}</code>
        </dd>
      </dl>
    </Milestone>
  );
}

function Author({ event, cpf }: { event: SignedEvent; cpf: string }): ReactElement {
  const { t } = useTranslation('evidence');
  const { ip, port, userAgent, timeZone, credential } = event;
  return (
    <>
      <dt>{t('cpf')}</dt>
      <dd>{formatCpf(cpf)}</dd>
      <dt>{t('ip')}</dt>
      <dd>{ip && port ? t('port', { ip, port }) : (ip ?? t('notRecorded'))}</dd>
      <dt>{t('device')}</dt>
      <dd title={userAgent ?? undefined}>{userAgent ? deviceOf(userAgent) : t('notRecorded')}</dd>
      {timeZone && (
        <>
          <dt>{t('timeZone')}</dt>
          <dd>{timeZone}</dd>
        </>
      )}
      <dt>{t('credential.label')}</dt>
      <dd>{credential ? <Credential credential={credential} /> : t('notRecorded')}</dd>
    </>
  );
}

function Credential({ credential }: { credential: NonNullable<SignedEvent['credential']> }): string {
  const { t } = useTranslation('evidence');
  const known = credentials.find((kind) => kind === credential.kind);
  const values = {
    kind: known ? t(`credential.${known}`) : credential.kind,
    at: formatInstant(new Date(credential.issuedAt)).slice(0, -3),
  };
  return credential.issuedBy
    ? t('credential.issuedBy', { ...values, name: credential.issuedBy })
    : t('credential.issued', values);
}
