import { Button, Text } from '@mantine/core';
import { IconBell, IconCircleCheck, IconClock, IconMessageCheck, IconMessageQuestion } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea, useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { documentsPath, sendingPath } from '../paths.ts';
import type { Sending } from './document.ts';
import classes from './documents.module.css';
import { DocumentsTable } from './documents-table.tsx';
import { SendingProgress } from './sending-progress.tsx';
import { useVisibilityQuestion } from './use-visibility.ts';

export default function SendingScreen(): ReactElement {
  const { t } = useTranslation('documents');
  const area = useArea();
  const query = api.useQuery('get', '/api/v1/document-sendings/{id}', { params: { path: { id: useRouteId() } } });
  const sending = query.data;
  const description = sending && (
    <>
      {t('sendings.sentBy', { name: sending.sentBy })} <Instant value={sending.sentAt} />
    </>
  );
  return (
    <Page
      title={sending?.title ?? t('field.sending')}
      description={description}
      back={{ to: `${documentsPath(area)}/envios`, label: t('tabs.sendings') }}
      actions={sending && <Actions sending={sending} />}
    >
      <Loaded query={query}>{(loaded) => <Progress sending={loaded} />}</Loaded>
    </Page>
  );
}

function Actions({ sending: { id, can, counts } }: { sending: Sending }): ReactElement {
  const { t } = useTranslation('documents');
  const ask = useVisibilityQuestion();
  const params = { path: { id } };
  const change = (visible: boolean, count: number): Promise<boolean> =>
    ask(visible, count, () => client.POST('/api/v1/document-sendings/{id}/visibility', { params, body: { visible } }));
  const remind = (): Promise<boolean> =>
    confirm({
      title: t('sendings.remind'),
      message: t('sendings.remindMessage'),
      confirmLabel: t('sendings.remind'),
      action: async () => {
        const { documents } = await bodyOf(client.POST('/api/v1/document-sendings/{id}/reminders', { params }));
        showSuccess(t('sendings.reminded', { count: documents }));
      },
    });

  return (
    <>
      {can.hide && (
        <Button variant="default" onClick={() => change(false, counts.hideable)}>
          {t('hide.all')}
        </Button>
      )}
      {can.show && (
        <Button variant="default" onClick={() => change(true, counts.hidden)}>
          {t('show.all')}
        </Button>
      )}
      {can.remind && (
        <Button leftSection={<IconBell size={16} aria-hidden />} onClick={remind}>
          {t('sendings.remind')}
        </Button>
      )}
    </>
  );
}

const figures = [
  { state: 'approved', label: 'sendings.progress', icon: IconCircleCheck, tone: 'success' },
  { state: 'pending', label: 'sendings.pending', icon: IconClock, tone: 'warning' },
  { state: 'review', label: 'sendings.review', icon: IconMessageQuestion, tone: 'danger' },
  { state: 'answered', label: 'sendings.answered', icon: IconMessageCheck, tone: 'info' },
] as const;

function Progress({ sending }: { sending: Sending }): ReactElement {
  const { t } = useTranslation('documents');
  const { id, message, counts, remindedAt } = sending;
  const here = sendingPath(useArea(), id);
  return (
    <>
      <Section>
        {message && <Text className={classes.message}>{message}</Text>}
        <SendingProgress sending={sending} />
        {remindedAt && (
          <Text size="sm" c="dimmed">
            {t('sendings.remindedAt')} <Instant value={remindedAt} />
          </Text>
        )}
      </Section>
      <StatGrid>
        {figures.map(({ state, label, icon, tone }) => (
          <StatCard
            key={state}
            {...{ icon, tone }}
            label={t(label)}
            value={counts[state]}
            to={withSearch(here, { state })}
          />
        ))}
      </StatGrid>
      <DocumentsTable filters={{ sendingId: id }} />
    </>
  );
}
