import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import type { CardEventKind } from '../schemas.ts';

interface CardEvent {
  id: string;
  kind: CardEventKind;
  byHolder: boolean;
  at: string;
  reason?: string | null;
  authorName?: string | null;
}

export function CardHistory({ events }: { events: CardEvent[] }): ReactElement {
  const { t } = useTranslation('cards');
  function authorOf({ kind, byHolder, authorName }: CardEvent): string {
    if (kind === 'shipped') return t('history.operator');
    return authorName ?? t(byHolder ? 'history.holder' : 'history.finance');
  }
  return (
    <Section title={t('history.title')}>
      <Rows
        label={t('history.title')}
        items={events}
        columns={[
          {
            header: t('history.what'),
            cell: ({ kind, reason }) => [t(`history.${kind}`), reason].filter(Boolean).join(': '),
          },
          { header: t('history.who'), cell: authorOf, phone: 'wide' },
          { header: t('history.when'), cell: ({ at }) => <Instant value={at} />, nowrap: true, phone: 'wide' },
        ]}
      />
    </Section>
  );
}
