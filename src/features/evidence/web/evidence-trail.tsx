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
import classes from './evidence.module.css';
import { Fingerprint } from './fingerprint.tsx';
import { Milestone, Milestones } from './milestones.tsx';

type SignedEvent = Evidence['events'][number];

// Stored events outlive the program that wrote them, so a type or a credential unknown here is shown as it was stored.
const acts = ['read', 'agreed', 'disputed', 'answered'] as const;
const credentials = [
  'set-up',
  'invitation',
  'first-access-slip',
  'temporary-password',
  'sent-pass',
  'handed-over-pass',
] as const;
const toneOfAct: Record<string, Tone> = { read: 'info', agreed: 'success', disputed: 'danger', answered: 'warning' };

/** A document's signed chain, in words for someone who has to show it to a judge. */
export function EvidenceTrail({ evidence: { intact, events, documentSha256 } }: { evidence: Evidence }): ReactElement {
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
      <Fingerprint label={t('fingerprint')} sha256={documentSha256} hint={t('fingerprintHint')} />
      <Text fz={13} c="dimmed">
        {t('zone')}
      </Text>
    </Stack>
  );
}

function EventMilestone({ event }: { event: SignedEvent }): ReactElement {
  const { t } = useTranslation('evidence');
  const { type, at, person, ip, userAgent, credential, message, attachments, hash } = event;
  const act = acts.find((known) => known === type);
  const name = person?.name ?? 'Crachá';
  return (
    <Milestone
      title={act ? t(`act.${act}`, { name }) : `${name}: ${type}`}
      tone={toneOfAct[type]}
      when={<Instant value={at} seconds />}
    >
      {message && <blockquote>{message}</blockquote>}
      <dl className={classes.facts}>
        <dt>{t('cpf')}</dt>
        <dd>{person ? formatCpf(person.cpf) : t('notRecorded')}</dd>
        <dt>{t('ip')}</dt>
        <dd>{ip ?? t('notRecorded')}</dd>
        <dt>{t('device')}</dt>
        <dd title={userAgent ?? undefined}>{userAgent ? deviceOf(userAgent) : t('notRecorded')}</dd>
        <dt>{t('credential.label')}</dt>
        <dd>{credential ? <Credential credential={credential} /> : t('notRecorded')}</dd>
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
