import { useIntersection } from '@mantine/hooks';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from 'react-pdf';
import { Notice } from '../feedback/notice.tsx';
import classes from './pdf-pages.module.css';
import { pixelRatioFor } from './reader.ts';

interface PdfLeafProps {
  page: number;
  pages: number;
  desk: HTMLElement | null;
  width: number;
  /** With it, the page's words come before it in large type, this wide. */
  textWidth: number | null;
  onDrawn: () => void;
}

/** One page of a long scroll. Its text is always there, and its picture only near the view, to spare a phone's memory. */
export function PdfLeaf({ page, pages, desk, width, textWidth, onDrawn }: PdfLeafProps): ReactElement {
  const { t } = useTranslation();
  const { ref, entry } = useIntersection<HTMLDivElement>({ root: desk, rootMargin: '100% 0px' });
  const [ratio, setRatio] = useState(Math.SQRT2);
  const [words, setWords] = useState<string | null>(null);
  const [failed, setFailed] = useState(false);
  const unreadable = <Notice tone="danger" title={t('pdf.unreadable')} />;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a page is no fieldset, and a region for each would crowd the landmarks
    <div
      ref={ref}
      className={classes.leaf}
      role="group"
      aria-label={t('pdf.page', { page, pages })}
      data-leaf={page}
      tabIndex={-1}
    >
      {failed && unreadable}
      {textWidth !== null && words !== null && (
        // A screen reader has the same words in the page's text layer.
        <p className={classes.words} style={{ width: textWidth }} aria-hidden>
          {words || t('pdf.noText')}
        </p>
      )}
      <div className={classes.paper} style={{ width, height: Math.floor(width * ratio) }}>
        <Page
          pageNumber={page}
          width={width}
          devicePixelRatio={pixelRatioFor(width)}
          renderMode={entry?.isIntersecting ? 'canvas' : 'none'}
          renderAnnotationLayer={false}
          loading={null}
          error={unreadable}
          onLoadSuccess={(loaded) => {
            const size = loaded.getViewport({ scale: 1 });
            setRatio(size.height / size.width);
          }}
          onGetTextSuccess={({ items }) =>
            setWords(
              items
                .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
                .join('')
                .trim(),
            )
          }
          onRenderSuccess={onDrawn}
          onRenderError={(error) => setFailed(error.name !== 'RenderingCancelledException')}
        />
      </div>
    </div>
  );
}
