import { ThemeIcon } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { colorOfTone } from '../../../platform/web/display/tone.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import type { Waiting } from './waiting-item.ts';
import classes from './waiting-rows.module.css';

/** What waits, as the rows of a worker's `WallPart`, or in columns under a frame of their own. */
export function WaitingRows({ items, inColumns }: { items: Waiting[]; inColumns?: boolean }): ReactElement {
  const language = useLanguage();
  return (
    <ul className={classes.rows} data-in-columns={inColumns}>
      {items.map(({ id, to, icon: Icon, tone, label, next, count }) => (
        <li key={id}>
          <Link to={to}>
            <ThemeIcon component="span" variant="light" color={colorOfTone[tone]} size={38} radius={10}>
              <Icon size={21} aria-hidden />
            </ThemeIcon>
            <span className={classes.words}>
              {label[language]} <small>{next[language]}</small>
            </span>{' '}
            <b className="tabular">{count.toLocaleString(language)}</b>
            <IconChevronRight size={18} color="var(--mantine-color-dimmed)" aria-hidden />
          </Link>
        </li>
      ))}
    </ul>
  );
}
