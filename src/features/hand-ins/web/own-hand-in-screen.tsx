import { Button, Group } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { AttachmentList } from '../../attachments/web/attachment-list.tsx';
import { handInLinks } from '../links.ts';
import type { HandInDetail } from '../schemas.ts';
import { History } from './history.tsx';
import { filesPath } from './pictures.tsx';
import { AnswerForm } from './sending-forms.tsx';
import { HandInBadge } from './state-badge.tsx';

function OwnHandIn({ handIn }: { handIn: HandInDetail }): ReactElement {
  const { t } = useTranslation('hand-ins');
  const [changing, setChanging] = useState(false);
  const { id, state, type, companyName, note, dueOn, reason, attachments, history, can } = handIn;
  const isOwed = state === 'pending' || state === 'review';
  const back = isOwed ? { to: handInLinks.owed, label: t('own.owed') } : { to: handInLinks.sent, label: t('own.sent') };

  const withdraw = (): Promise<boolean> =>
    confirm({
      title: t('own.withdraw'),
      message: t('own.withdrawEffect'),
      confirmLabel: t('own.withdraw'),
      danger: true,
      action: () => client.POST('/api/v1/hand-ins/{id}/withdrawal', { params: { path: { id } } }),
    });

  return (
    <Page
      title={type.name}
      description={isOwed && dueOn ? `${t('dueBy', { day: formatDay(dueOn) })} · ${companyName}` : companyName}
      badge={<HandInBadge handIn={handIn} />}
      back={back}
      width="narrow"
    >
      {reason && (
        <Notice tone={isOwed ? 'warning' : 'neutral'} title={t(isOwed ? 'own.returned' : 'reason')}>
          {reason}
        </Notice>
      )}
      {note && <Notice title={t('note')}>{note}</Notice>}
      {can.answer && (isOwed || changing) && (
        <Section>
          <AnswerForm handIn={handIn} onDone={changing ? () => setChanging(false) : undefined} />
        </Section>
      )}
      {attachments.length > 0 && (
        <Section title={t(isOwed || changing ? 'own.earlier' : 'files')}>
          <AttachmentList attachments={attachments} path={filesPath(id)} thumbnails={!type.sensitive} />
          {((can.answer && !isOwed) || can.withdraw) && !changing && (
            <Group gap="xs">
              {can.answer && !isOwed && (
                <Button variant="default" size="md" onClick={() => setChanging(true)}>
                  {t('own.change')}
                </Button>
              )}
              {can.withdraw && (
                <Button variant="default" size="md" onClick={withdraw}>
                  {t('own.withdraw')}
                </Button>
              )}
            </Group>
          )}
        </Section>
      )}
      <History history={history} />
    </Page>
  );
}

export default function OwnHandInScreen(): ReactElement {
  const query = api.useQuery('get', '/api/v1/hand-ins/{id}', { params: { path: { id: useRouteId() } } });
  return <Loaded query={query}>{(handIn) => <OwnHandIn key={handIn.id} handIn={handIn} />}</Loaded>;
}
