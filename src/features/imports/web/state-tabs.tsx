import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import type { RecordState } from '../schemas.ts';
import { type ImportSummary, recordCount } from './import.ts';
import classes from './state-tabs.module.css';

const tabOrder: RecordState[] = ['held', 'ready', 'published', 'unchanged', 'dismissed', 'undone'];

/**
 * The state that the review shows, to be given to its list as `query: { state }`; undefined means every record.
 * It opens on what is held, and leaves a tab that has run empty.
 */
export function useShownState({ counts }: ImportSummary): RecordState | undefined {
  const [{ show }] = useSearchParams();
  if (show === 'all') return undefined;
  return tabOrder.find((state) => state === show && counts[state] > 0) ?? (counts.held > 0 ? 'held' : undefined);
}

/** One tab for each state that has records. `useShownState` reads the choice. */
export function StateTabs({ source }: { source: ImportSummary }): ReactElement {
  const { t } = useTranslation('imports');
  const language = useLanguage();
  const [, changeParams] = useSearchParams();
  const shown = useShownState(source);
  const tabs = [...tabOrder.filter((state) => source.counts[state] > 0), undefined];

  return (
    <fieldset className={classes.tabs} aria-label={t('tabs.label')}>
      {tabs.map((state) => (
        <button
          key={state ?? 'all'}
          type="button"
          aria-pressed={state === shown}
          data-state={state}
          onClick={() => changeParams({ show: state ?? 'all', reason: null })}
        >
          {t(`tabs.${state ?? 'all'}`)}{' '}
          <span>{(state ? source.counts[state] : recordCount(source)).toLocaleString(language)}</span>
        </button>
      ))}
    </fieldset>
  );
}
