import { IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import type { EmptyStateProps } from '../../../platform/web/feedback/empty-state.tsx';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { handInLinks } from '../links.ts';
import classes from './hand-ins.module.css';
import { HandInBadge } from './state-badge.tsx';

export function OwnHandInList({ show, empty }: { show: 'owed' | 'sent'; empty: EmptyStateProps }): ReactElement {
  const { t } = useTranslation('hand-ins');
  const list = useList('/api/v1/me/hand-ins', { query: { show } });
  const withCompany = new Set(list.items.map(({ companyId }) => companyId)).size > 1;
  return (
    <ListFrame list={list} empty={empty}>
      <ul className={classes.list} aria-label={t(`own.${show}`)}>
        {list.items.map((handIn) => {
          const { id, type, reason, note, dueOn, changedAt, companyName } = handIn;
          const words = reason ?? (show === 'owed' && note);
          return (
            <li key={id}>
              <Link to={handInLinks.own(id)}>
                <span className={classes.words}>
                  <b>{type.name}</b> {words && <span>{words}</span>}{' '}
                  <small>
                    {show === 'owed' && dueOn ? t('dueBy', { day: formatDay(dueOn) }) : <Instant value={changedAt} />}
                    {withCompany && ` · ${companyName}`}
                  </small>{' '}
                  <HandInBadge handIn={handIn} />
                </span>
                <IconChevronRight size={20} aria-hidden />
              </Link>
            </li>
          );
        })}
      </ul>
    </ListFrame>
  );
}
