import { Anchor, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea, useGo, useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { documentPath } from '../../documents/paths.ts';
import { handInLinks } from '../links.ts';
import type { HandInDetail } from '../schemas.ts';
import { HandInActions } from './hand-in-actions.tsx';
import classes from './hand-ins.module.css';
import { History } from './history.tsx';
import { Pictures } from './pictures.tsx';
import { HandInBadge } from './state-badge.tsx';

function Review({ handIn }: { handIn: HandInDetail }): ReactElement {
  const { t } = useTranslation('hand-ins');
  const area = useArea();
  const go = useGo();
  const seesFile = usePermission('worker-documents.follow');
  const { type, workerName, companyName, askedBy, note, dueOn, documentId, attachments, history } = handIn;

  async function openNextInQueue(): Promise<void> {
    if (handIn.state !== 'answered') return;
    const { data } = await client.GET('/api/v1/hand-ins', { params: { query: { state: 'answered', limit: 1 } } });
    const next = data?.items[0];
    go(next ? handInLinks.staff(area, next.id) : handInLinks.list(area));
  }

  return (
    <Page
      title={type.name}
      description={workerName}
      badge={<HandInBadge handIn={handIn} />}
      back={{ to: handInLinks.list(area), label: t('title') }}
      actions={<HandInActions items={[handIn]} onDecided={openNextInQueue} />}
    >
      <div className={classes.review}>
        <Section title={t('files')}>
          {attachments.length > 0 ? <Pictures handIn={handIn} /> : <Text c="dimmed">{t('notYet')}</Text>}
        </Section>
        <Stack>
          <Section>
            <DescriptionList>
              <Description label={t('company')} wide>
                {companyName}
              </Description>
              <Description label={t('askedBy')}>{askedBy ?? t('unasked')}</Description>
              <Description label={t('dueOn')}>{dueOn && formatDay(dueOn)}</Description>
              {note && (
                <Description label={t('note')} wide>
                  {note}
                </Description>
              )}
            </DescriptionList>
            {documentId && seesFile && (
              <Anchor component={Link} to={documentPath(area, documentId)} size="sm">
                {t('filed')}
              </Anchor>
            )}
          </Section>
          <History history={history} />
        </Stack>
      </div>
    </Page>
  );
}

export default function HandInScreen(): ReactElement {
  const query = api.useQuery('get', '/api/v1/hand-ins/{id}', { params: { path: { id: useRouteId() } } });
  return <Loaded query={query}>{(handIn) => <Review key={handIn.id} handIn={handIn} />}</Loaded>;
}
